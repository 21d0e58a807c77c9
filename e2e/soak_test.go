package e2e

import (
	"flag"
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

var soakMinutes = flag.Int("soak.minutes", 0, "how long BenchmarkSoak runs")

// gauge is something that must stay flat: it may grow by a tenth, and by its noise.
type gauge struct {
	name  string
	noise float64
}

var (
	soakMetrics = []gauge{{"process_resident_memory_bytes", 0}, {"go_memstats_heap_alloc_bytes", 1 << 20}, {"go_goroutines", 2}, {"process_open_fds", 2}}
	soakTables  = []gauge{
		{"bus_events", 20}, {"bus_deliveries", 20}, {"bus_attempts", 20}, {"bus_lanes", 10}, {"bus_dead_letters", 0}, {"bus_throughput", 20},
		{"idempotency_keys", 10}, {"crawl_runs", 2}, {"crawl_tasks", 20}, {"crawl_attempts", 20}, {"crawl_sightings", 20},
		{"news_runs", 2}, {"news_sightings", 20}, {"notification_notices", 20}, {"notification_orders", 10},
		{"watch_messages", 10}, {"watch_matches WHERE watch_id = 1", 20}, // the other watches keep theirs for an hour or more
	}
)

// BenchmarkSoak is run by scripts/soak.
func BenchmarkSoak(b *testing.B) {
	if *soakMinutes == 0 {
		b.Skip("-soak.minutes is not set; run scripts/soak")
	}
	const samples = 180
	length := time.Duration(*soakMinutes) * time.Minute
	retention := (length / 15).String()
	w := newWorld(b, dbtest.NewURL(b, db.SQLite)).forLoad()
	maps.Copy(w.env, map[string]string{
		"PABAL_RETENTION": retention, "PABAL_SHOP_NOTICE_RETENTION": retention, "PABAL_SHOP_SETTLE_AFTER": retention,
		"PABAL_BUS_PRUNE_CRON": "*/7 * * * * *", "PABAL_BUS_POLL_INTERVAL": "", "PABAL_CRON_POLL_INTERVAL": "",
	})
	s := w.serve()
	receiver := serveOnLoopback(b, http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	s.addWebhook(receiver)
	l := w.newLoad(func(string) string { return s.url }, func(_, url string) string { return url })
	l.addWatches(receiver)
	l.start(1, 4*time.Second)

	series := map[gauge][]float64{}
	ticker := time.NewTicker(length / samples)
	defer ticker.Stop()
	for range samples {
		<-ticker.C
		metrics := s.get("/metrics").body
		for _, g := range soakMetrics {
			series[g] = append(series[g], metricValue(b, metrics, g.name))
		}
		for _, g := range soakTables {
			series[g] = append(series[g], float64(w.count(g.name)))
		}
	}
	cpu := metricValue(b, s.get("/metrics").body, "process_cpu_seconds_total")
	l.finish()
	s.until("the clients have finished", func() bool { return l.running.Load() == 0 })
	s.stop()

	fmt.Printf("%d orders, %d crawls and %d sweeps in %v, on %.1f%% of a core\n%-34s%14s%14s\n",
		len(l.told.Purchases), len(l.told.Crawls), len(l.told.Sweeps), length, 100*cpu/length.Seconds(), "Median", "Second third", "Last third")
	for _, g := range slices.Concat(soakMetrics, soakTables) {
		earlier, later, flat := g.judge(series[g])
		fmt.Printf("%-34s%14.0f%14.0f\n", g.name, earlier, later)
		assert.True(b, flat, "%s grows: %.0f", g.name, series[g])
	}
	assert.Empty(b, l.told.Complaints)
	w.run("audit")
}

func metricValue(t testing.TB, metrics, name string) float64 {
	match := regexp.MustCompile(`(?m)^` + name + ` (\S+)$`).FindStringSubmatch(metrics)
	require.NotNil(t, match, "/metrics lacks %s", name)
	value, err := strconv.ParseFloat(match[1], 64)
	require.NoError(t, err)
	return value
}

// judge compares the medians of the last two thirds of a series. The first is for warming up.
func (g gauge) judge(series []float64) (earlier, later float64, flat bool) {
	third := len(series) / 3
	median := func(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
	earlier, later = median(series[third:2*third]), median(series[2*third:])
	return earlier, later, later <= 1.1*earlier+g.noise
}

func TestTheSoakTellsALeakFromWarmingUpAndNoise(t *testing.T) {
	for name, c := range map[string]struct {
		series []float64
		flat   bool
	}{
		"warming up":         {[]float64{1, 40, 80, 100, 100, 100, 100, 100, 100}, true},
		"a spike":            {[]float64{100, 100, 100, 100, 100, 100, 100, 900, 100}, true},
		"noise near nothing": {[]float64{0, 0, 0, 0, 1, 0, 2, 1, 2}, true},
		"a leak":             {[]float64{100, 105, 110, 115, 120, 125, 130, 135, 140}, false},
		"a late leak":        {[]float64{0, 0, 0, 0, 0, 0, 2, 4, 6}, false},
	} {
		_, _, flat := gauge{noise: 2}.judge(c.series)
		assert.Equal(t, c.flat, flat, name)
	}
}
