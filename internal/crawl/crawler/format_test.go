package crawler

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
)

func inWon(it *mustitbox.Item) {
	it.ListJSON = jsonOf(object{"itemNo": it.ItemNo, "name": it.Name, "price": "₩1,000"})
}

func priceRenamed(it *mustitbox.Item) {
	it.ListJSON = jsonOf(object{"itemNo": it.ItemNo, "name": it.Name, "salePrice": "1,000"})
}

func TestAListWhosePricesCannotBeReadIsPartialAndAlertsRunAfterRun(t *testing.T) {
	onSQLite(t, func(t *testing.T, w *world) {
		for i, spoil := range []func(*mustitbox.Item){inWon, priceRenamed} {
			s := w.knownShop(fmt.Sprint("shop", i), 3)
			lastSuccess := s.seller().LastSuccessAt
			s.updateAll(spoil)
			for range 3 {
				w.clock.Advance(time.Minute)
				run := s.crawl()
				assert.Equal(t, RunPartial, run.Status)
				assert.Empty(t, w.changesOf(run))
			}
			assert.Equal(t, lastSuccess, s.seller().LastSuccessAt)
			assert.Contains(t, w.alerts()[s.cause(causeFailing)].Summary, "3 of 3 listed items were malformed or had no price")
		}
	}, pageSize(2))
}

func TestUpToHalfOfTheItemsMayBeUnreadableHoweverOftenTheyAreRead(t *testing.T) {
	onSQLite(t, func(t *testing.T, w *world) {
		s := w.knownShop("shop", 5)
		s.update(0, inWon)
		s.update(1, priceRenamed)
		s.update(4, hide)
		run := s.crawl()
		assert.Equal(t, RunSuccess, run.Status)
		assert.Equal(t, 1, run.Rejected)

		s.update(2, inWon)
		assert.Equal(t, RunPartial, s.crawl().Status)

		alone := w.knownShop("alone", 1)
		alone.update(0, inWon)
		assert.Equal(t, new("1 of 1 listed items were rejected"), alone.crawl().Message, "one item says nothing of the format")
	}, pageSize(2))
}
