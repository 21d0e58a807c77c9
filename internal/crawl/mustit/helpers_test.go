package mustit

import (
	"context"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"github.com/pabal-dev/pabal/internal/crawl/money"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
	"github.com/pabal-dev/pabal/internal/crawl/source"
)

const shop = "moonlit"

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// rig is a client that obeys robots.txt, and its own sandbox with one shop.
type rig struct {
	t      *testing.T
	site   *mustitbox.Site
	client *Client
	urls   Endpoints
	pace   func(context.Context, time.Duration) error
}

// Options are what a test may change in a rig.
type Options struct {
	source.ClientOptions
	Pace func(context.Context, time.Duration) error
}

func won(n int64) *money.Amount { return new(money.Whole(n)) }

func newRig(t *testing.T, adjust ...func(*Options)) *rig {
	t.Helper()
	site := mustitbox.New()
	site.AddShop(shop, 8)
	server := httptest.NewServer(site)
	t.Cleanup(server.Close)

	options := Options{ClientOptions: source.ClientOptions{UserAgent: "pabal/test", ObeyRobots: true}}
	for _, change := range adjust {
		change(&options)
	}
	client := New(options.ClientOptions, defaultEndpoints(server.URL))
	t.Cleanup(client.Close)
	return &rig{t: t, site: site, client: client, urls: defaultEndpoints(server.URL), pace: options.Pace}
}

func (r *rig) get(url string) (source.Reply, error) {
	visit := source.Visit{Pace: r.pace}
	err := r.client.Get(r.t.Context(), &visit, url)
	return visit.Reply, err
}

func (r *rig) list() (source.Reply, error) {
	return r.get(r.urls.ListURL(shop, 0, 500))
}

func (r *rig) mustList() source.Reply {
	r.t.Helper()
	reply, err := r.list()
	require.NoError(r.t, err)
	return reply
}

func (r *rig) body(url string) []byte {
	r.t.Helper()
	reply, err := r.get(url)
	require.NoError(r.t, err)
	return reply.Body
}

func (r *rig) count(kind mustitbox.Kind) (n int) {
	for _, request := range r.site.Requests() {
		if request.Kind == kind {
			n++
		}
	}
	return n
}

// defaultEndpoints returns those of the default settings, under baseURL.
func defaultEndpoints(baseURL string) Endpoints {
	var endpoints Endpoints
	endpoints.Settings().Reset()
	endpoints.BaseURL = baseURL
	return endpoints
}
