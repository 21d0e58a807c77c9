package web

import (
	"context"
	"crypto/sha256"
	"errors"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"github.com/swaggest/swgui"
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
	health := Group{Tag: "Health", Access: Anyone()}
	Handle(a, health.Get("/healthz", "alive", "Say that the process is alive").WithAnyQuery(),
		func(context.Context, *None) (Health, error) { return Health{Status: "UP"}, nil })
	Handle(a, health.Get("/readyz", "ready", "Say whether the database takes writes, and any broker answers").WithAnyQuery(),
		func(ctx context.Context, _ *None) (Health, error) {
			// Anybody may ask, and needs no slot. So those who ask at the same time share one check.
			_, err, _ := checking.Do("", func() (any, error) { return nil, a.checkReady(context.WithoutCancel(ctx)) })
			return Health{Status: "UP"}, err
		})

	requests := &a.limits.working
	for state, count := range map[string]*atomic.Int64{"working": &requests.taken, "waiting": &requests.yielded} {
		promauto.With(a.options.Metrics).NewGaugeFunc(prometheus.GaugeOpts{
			Name: "pabal_http_requests", ConstLabels: prometheus.Labels{"state": state},
			Help: "Requests under way. Only those that are working count toward http.max_in_flight.",
		}, func() float64 { return float64(count.Load()) })
	}
	metrics := promhttp.HandlerFor(a.options.Metrics,
		promhttp.HandlerOpts{ErrorHandling: promhttp.ContinueOnError, CoalesceGather: true})
	var known knownScrapers
	a.mux.HandleFunc("GET /metrics", func(w http.ResponseWriter, r *http.Request) {
		_, err := a.authorize(r, scrapers())
		if err = known.admit(r, err); err != nil {
			a.writeProblem(w, r, err)
			return
		}
		metrics.ServeHTTP(w, r)
	})

	docs := v5emb.NewWithConfig(swgui.Config{AppendHead: docsOnAPhone})("Pabal API", "/openapi.json", "/docs/")
	a.mux.Handle("GET /docs", docs)
	a.mux.Handle("GET /docs/", docs)
}

// docsOnAPhone fits the API reference to a narrow screen, on which a wide table scrolls by itself.
const docsOnAPhone = `<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
.swagger-ui { overflow-wrap: anywhere; }
.swagger-ui .table-container, .swagger-ui .responses-inner { overflow-x: auto; }
.swagger-ui table { overflow-wrap: normal; }
@media (max-width: 46rem) {
  .swagger-ui .wrapper { padding: 0 8px; }
  .swagger-ui .opblock .opblock-summary-path { max-width: 100%; font-size: 13px; }
  .swagger-ui .opblock-summary-control, .swagger-ui .opblock-summary-path-description-wrapper { min-width: 0; }
}
</style>`

// knownScrapers holds a hash of each token that /metrics admitted when it last asked the database. Metrics must
// go on while the database is away, since they are what reports it, but a stored token cannot be looked up then.
type knownScrapers struct{ admitted sync.Map }

// admit returns the result of the token check, except that it admits a known token during a database outage.
func (k *knownScrapers) admit(r *http.Request, checked error) error {
	key := sha256.Sum256([]byte(secretOf(r)))
	switch {
	case checked == nil:
		k.admitted.Store(key, true)
	case errors.Is(checked, db.ErrUnavailable):
		if _, known := k.admitted.Load(key); known {
			return nil
		}
	default:
		k.admitted.Delete(key)
	}
	return checked
}
