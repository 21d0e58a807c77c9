package crawler

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/crawl/mustit"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
)

const forbidAll = "User-agent: *\nDisallow: /\n"

func TestRobotsTxtIsObeyed(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		w.site.SetRobots(forbidAll)
		s := w.openShop("shop", 2)

		assert.Equal(t, RunFailed, s.crawl().Status)
		assert.Equal(t, 1, w.site.RequestCount(), "only robots.txt itself")
		assert.Contains(t, w.alerts()[causeDisallowed].Summary, "robots.txt")

		w.site.SetRobots("User-agent: *\nDisallow: /mustit-api/legacy-api/\n")
		w.clock.Advance(time.Hour)
		assert.Equal(t, RunFailed, s.crawl().Status)
		assert.Equal(t, 2, s.listed())
		assert.Empty(t, w.asked(mustitbox.Options))
	})
}

func TestRobotsTxtSlowsThePace(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		w.site.SetRobots("User-agent: *\nCrawl-delay: 0.005\n")
		run := w.openShop("shop", 1).crawl()
		assert.Equal(t, time.Duration(run.Requests-1)*5*time.Millisecond, w.latestTurn().Sub(w.clock.Now()))
	}, rate(1000))
}

func TestRobotsTxtIsNotReadWhenTheOperatorHasPermission(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		w.site.SetRobots(forbidAll)
		assert.Equal(t, RunSuccess, w.openShop("shop", 1).crawl().Status)
		assert.Empty(t, w.asked(mustitbox.Robots))
	}, func(o *Options) { o.ObeyRobots = false })
}

func TestAMissingRobotsTxtAllowsAll(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		assert.Equal(t, RunSuccess, w.openShop("shop", 1).crawl().Status)
		assert.Len(t, w.asked(mustitbox.Robots), 1)
	})
}

func TestEveryRequestBearsTheOneUserAgentEvenAfterABlock(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.openShop("shop", 1)
		w.site.Inject(mustitbox.Fault{Times: 1, Reply: mustitbox.Status(http.StatusForbidden)})
		s.crawl()
		s.crawl()

		kinds := map[mustitbox.Kind]bool{}
		for _, request := range w.site.Requests() {
			kinds[request.Kind] = true
			assert.Equal(t, userAgent, request.UserAgent)
		}
		assert.Len(t, kinds, 5)
		assert.Len(t, w.asked(mustitbox.Home), 1, "a block is not met with a new identity")
	})
}

func TestAnExpiredTokenIsRenewedOnceWithNoRetryUsed(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.openShop("shop", 4)
		await, release := w.hold(mustitbox.Detail)
		meta := s.trigger()
		await()
		w.site.ExpireTokens()
		release()

		run := w.finish(meta.RunID)
		assert.Equal(t, RunSuccess, run.Status)
		assert.Len(t, w.asked(mustitbox.Home), 2)
		assert.Equal(t, w.site.RequestCount(), run.Requests)
	}, noRetries)
}

// movedSite serves the sandbox under other paths and parameter names.
func (w *world) movedSite() mustit.Endpoints {
	former, mux := defaultEndpoints(""), http.NewServeMux()
	forward := func(pattern string, target func(*http.Request) string) {
		mux.HandleFunc(pattern, func(rw http.ResponseWriter, r *http.Request) {
			inner := httptest.NewRequestWithContext(r.Context(), r.Method, target(r), nil)
			inner.Header = r.Header
			w.site.ServeHTTP(rw, inner)
		})
	}
	forward("/{$}", func(*http.Request) string { return "/" })
	forward("/v2/list", func(r *http.Request) string {
		return former.ListPath + "?" + url.Values{"sellerId": r.URL.Query()["who"], "pageNo": r.URL.Query()["p"], "pageSize": r.URL.Query()["n"]}.Encode()
	})
	forward("/v2/item/{no}", func(r *http.Request) string {
		return "/mustit-api/facade-api/v1/item/" + r.PathValue("no") + "/detail/top"
	})
	forward("/v2/options/{no}", func(r *http.Request) string {
		return "/mustit-api/legacy-api/v1/auction_products/" + r.PathValue("no") + "/options"
	})
	server := httptest.NewServer(mux)
	w.t.Cleanup(server.Close)
	return mustit.Endpoints{
		BaseURL: server.URL, ListPath: "/v2/list", DetailPath: "/v2/item/{itemNo}", OptionsPath: "/v2/options/{itemNo}",
		SellerParam: "who", PageParam: "p", SizeParam: "n", OrderParam: "sort",
	}
}

func TestPathsAndParameterNamesAreSettingsThatAlsoMendQueuedTasks(t *testing.T) {
	eachIdle(t, func(t *testing.T, w *world) {
		s := w.openShop("샵&co", 3)
		meta := s.trigger()
		endpoints := w.movedSite()
		w.newInstance(pageSize(2), func(o *Options) { o.Endpoints = endpoints }).start()

		run := w.finish(meta.RunID)
		require.Equal(t, RunSuccess, run.Status)
		assert.Zero(t, run.NotFound)
		assert.Equal(t, 3, s.listed())
		assert.Equal(t, Endpoint{
			BaseURL: endpoints.BaseURL, Path: "/v2/list", QueryParams: map[string]string{"who": "샵&co", "p": "0", "n": "1", "sort": "LATEST"},
		}, w.task(meta.ID).Endpoint)
	})
}

func TestATokenIsRenewedWhenALoginPageTakesThePlaceOfTheData(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.knownShop("shop", 1)
		w.site.SetLoginRedirect(true)
		w.site.ExpireTokens()
		run := s.crawlFully()
		assert.Equal(t, RunSuccess, run.Status)
		assert.Zero(t, w.count("crawl_tasks WHERE retry_count > 0"))
		assert.Len(t, w.asked(mustitbox.Home), 2)

		// Now the page comes with no redirect, for as long as the token is the same.
		w.site.Inject(mustitbox.Fault{When: func(mustitbox.Request) bool { return len(w.asked(mustitbox.Home)) == 2 }, Reply: mustitbox.HTML()})
		assert.Equal(t, RunSuccess, s.crawl().Status)

		w.site.Inject(mustitbox.Fault{Reply: mustitbox.HTML()})
		assert.Equal(t, RunFailed, s.crawl().Status)
		assert.Len(t, w.asked(mustitbox.Home), 4, "a page that a new token does not help is not met with more")
	})
}
