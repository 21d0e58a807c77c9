package e2e

import (
	"fmt"
	"net/http"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
)

func TestFiftyTriggersOverTwoServersStartOneRun(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		w := newWorld(t, url).with("PABAL_ADMIN_TOKEN", "")
		w.site.AddShop(shop, 3)
		held := w.hold(mustitbox.List)

		// Both migrate the empty database, and both try to make the first token.
		first, second := w.startServing(), w.startServing()
		servers := []server{first.serving(), second.serving()}
		var shown [][]string
		dbtest.Until(t, "a token is shown", func() bool {
			shown = shownToken.FindAllStringSubmatch(first.stdout.String()+second.stdout.String(), -1)
			return shown != nil
		})
		for i := range servers {
			servers[i].token = shown[0][1]
		}
		schedule := servers[0].addSchedule(shop, "")

		replies, start := make([]reply, 50), make(chan struct{})
		var sending sync.WaitGroup
		for i := range replies {
			sending.Go(func() {
				<-start
				replies[i] = servers[i%2].trigger(schedule)
			})
		}
		close(start)
		sending.Wait()

		answers := map[string]int{}
		for _, r := range replies {
			answers[fmt.Sprint(r.status, " ", decode[struct{ Code string }](t, r.body).Code)]++
		}
		require.Equal(t, map[string]int{"201 ": 1, "409 DUPLICATE_CRAWL_TASK": 49}, answers)
		assert.Equal(t, 1, w.count("crawl_runs"))
		assert.Equal(t, 1, w.count("crawl_tasks"))

		held.release()
		w.awaitRunsEnded(first)
		assert.Equal(t, 3, w.count("crawl_products"))
		assert.Equal(t, http.StatusCreated, servers[1].trigger(schedule).status, "once the run has ended")
		first.stop()
		second.stop()
		assert.Len(t, shownToken.FindAllString(first.stdout.String()+second.stdout.String(), -1), 1)
	})
}
