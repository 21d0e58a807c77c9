package e2e

import (
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/integration/programtest"
	"github.com/pabal-dev/pabal/internal/backbone/bus/webhook"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
)

const webhooksPath = "/api/v1/ops/webhooks"

type webhookBody struct {
	Type string
	Data object
}

type posted struct {
	header http.Header
	body   string
}

// inbox notes what is posted to it. A status of 0 holds each call until its caller has gone.
type inbox struct {
	url    string
	mu     sync.Mutex
	status int
	posts  []posted
}

func newInbox(t testing.TB, status int) *inbox {
	in := &inbox{status: status}
	in.url = serveOnLoopback(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		in.mu.Lock()
		in.posts = append(in.posts, posted{header: r.Header, body: string(body)})
		status := in.status
		in.mu.Unlock()
		if status == 0 {
			<-r.Context().Done()
			return
		}
		http.Error(w, r.RequestURI, status)
	}))
	return in
}

// answer sets the status from now on, and returns and forgets the posts so far.
func (in *inbox) answer(status int) (earlier []posted) {
	in.mu.Lock()
	defer in.mu.Unlock()
	earlier, in.posts, in.status = in.posts, nil, status
	return earlier
}

func (in *inbox) got() []posted {
	in.mu.Lock()
	defer in.mu.Unlock()
	return slices.Clone(in.posts)
}

func TestAPriceDropAndANewArticleReachAWebhookThroughCommandsAKillAndACopy(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, targetURL string) {
		w := newWorld(t, dbtest.NewURL(t, db.SQLite)).with("PABAL_WEBHOOK_RETRY_DELAYS", "10h").with("PABAL_WEBHOOK_TIMEOUT", "10m").with("PABAL_LOG_LEVEL", "debug")
		w.site.AddShop(shop, 2)
		w.run("crawl", "run", shop)
		in := newInbox(t, http.StatusBadGateway)
		first := w.serve()
		r := first.send(http.MethodPost, webhooksPath, fmt.Sprintf(`{"url": "%s/in/URL-SECRET?key=URL-SECRET", "topics": ["crawl.product.changed", "article-events"]}`, in.url))
		require.Equal(t, http.StatusCreated, r.status, r.body)
		hook := decode[webhook.Created](t, r.body)
		path := fmt.Sprint(webhooksPath, "/", hook.ID)

		item := w.site.Items(shop)[0]
		w.site.Update(item.ItemNo, func(it *mustitbox.Item) { it.Price -= 1000 })
		w.run("crawl", "run", shop)
		first.until("the price drop is refused", func() bool { return decode[webhook.Hook](t, first.get(path).body).LastError != nil })
		first.kill()
		w.news.Publish(time.Now())
		w.collecting().run("news", "collect")
		if !strings.HasPrefix(targetURL, "sqlite:") { // on SQLite it is only restarted
			w.run("db", "copy", targetURL)
			w = w.with("PABAL_DATABASE_URL", targetURL)
		}

		refused := in.answer(http.StatusOK)
		s := w.serve()
		s.until("nothing is owed", func() bool { return decode[webhook.Hook](t, s.get(path).body).Backlog == 0 })
		verifier, err := standardwebhooks.NewWebhook(hook.Secret)
		require.NoError(t, err)
		posts := in.got()
		require.Len(t, posts, 2)
		for _, p := range posts {
			assert.NoError(t, verifier.Verify([]byte(p.body), p.header))
			assert.NotEmpty(t, p.header.Get("traceparent"))
		}
		// The article goes first, and its success brings the price drop's retry forward.
		article, drop := decode[webhookBody](t, posts[0].body), decode[webhookBody](t, posts[1].body)
		assert.Equal(t, []string{"article-events", "crawl.product.changed"}, []string{article.Type, drop.Type})
		assert.Equal(t, "c", article.Data["op"])
		assert.Subset(t, drop.Data, object{"itemNo": float64(item.ItemNo), "type": "PRICE", "old": float64(item.Price), "new": float64(item.Price - 1000)})
		eventID := refused[0].header.Get("webhook-id")
		assert.Equal(t, eventID, posts[1].header.Get("webhook-id"))

		trace := s.get("/api/v1/ops/traces/" + eventID).body
		assert.Contains(t, trace, "HTTP 502")
		s.stop()
		assert.NotRegexp(t, "URL-SECRET|whsec_", trace+first.stderr.String()+s.stderr.String())
	})
}

func TestAWebhookIsOfferedOnlyThePublicTopicsOfItsOwnDatabase(t *testing.T) {
	topicsOf := func(s server) []string {
		return decode[struct{ Topics []string }](t, s.get(webhooksPath+"/topics").body).Topics
	}
	w := onSQLite(t)
	assert.Equal(t, []string{"crawl.product.changed", "crawl.run.finished", "permanent.failure"}, topicsOf(w.serve("--roles", "crawl")))
	all := topicsOf(w.serve())
	assert.Subset(t, all, programtest.ShopTopics())
	assert.Len(t, all, len(programtest.ShopTopics())+5)
	assert.Subset(t, all, []string{"article-events", "emergency-text-events"})
}
