package web

import (
	"context"
	"errors"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"github.com/swaggest/swgui/v5emb"
	"golang.org/x/sync/singleflight"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

const readyTimeout = 2 * time.Second

// Health is the answer of /healthz and /readyz.
type Health struct {
	Status string `json:"status" enum:"UP"`
}

// isProbe reports whether a route is one that needs no slot. A busy process must not be restarted, or taken
// from its load balancer, for failing to say how it is; and its metrics matter most when it is busy.
func isProbe(pattern string) bool {
	return pattern == "GET /healthz" || pattern == "GET /readyz" || pattern == "GET /metrics"
}

func (a *API) checkReady(ctx context.Context) error {
	within := func(check func(context.Context) error) error {
		ctx, cancel := context.WithTimeout(ctx, readyTimeout)
		defer cancel()
		return check(ctx)
	}
	if err := within(a.db.Ping); err != nil {
		return errors.Join(db.ErrUnavailable, err)
	}
	if a.options.Ready == nil {
		return nil
	}
	return within(a.options.Ready)
}

func (a *API) addSystemRoutes() {
	var checking singleflight.Group
	Handle(a, Route{ID: "alive", Method: http.MethodGet, Path: "/healthz", Tag: "Health", Summary: "Say that the process is alive", Access: Anyone()}.WithAnyQuery(),
		func(context.Context, *None) (Health, error) { return Health{Status: "UP"}, nil })
	Handle(a, Route{ID: "ready", Method: http.MethodGet, Path: "/readyz", Tag: "Health", Summary: "Say whether the database takes writes, and any broker answers", Access: Anyone()}.WithAnyQuery(),
		func(ctx context.Context, _ *None) (Health, error) {
			// Anybody may ask, and needs no slot. So those who ask at the same time share one check.
			_, err, _ := checking.Do("", func() (any, error) { return nil, a.checkReady(context.WithoutCancel(ctx)) })
			return Health{Status: "UP"}, err
		})

	for state, count := range map[string]*atomic.Int64{"working": &a.bounds.working.taken, "waiting": &a.bounds.working.yielded} {
		promauto.With(a.options.Metrics).NewGaugeFunc(prometheus.GaugeOpts{
			Name: "pabal_http_requests", Help: "Requests under way. Only those that are working count toward http.max_in_flight.",
			ConstLabels: prometheus.Labels{"state": state},
		}, func() float64 { return float64(count.Load()) })
	}
	metrics := promhttp.HandlerFor(a.options.Metrics, promhttp.HandlerOpts{ErrorHandling: promhttp.ContinueOnError, CoalesceGather: true})
	var known knownScrapers
	a.mux.HandleFunc("GET /metrics", func(w http.ResponseWriter, r *http.Request) {
		_, err := a.authorize(r, scrapers())
		if err = known.admit(r, err); err != nil {
			a.writeProblem(w, r, err)
			return
		}
		metrics.ServeHTTP(w, r)
	})

	docs := v5emb.New("Pabal API", "/openapi.json", "/docs/")
	a.mux.Handle("GET /docs", docs)
	a.mux.Handle("GET /docs/", docs)
}
