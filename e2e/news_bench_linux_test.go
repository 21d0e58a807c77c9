package e2e

import (
	"fmt"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/news/collector"
	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
)

// BenchmarkNewsCollect times `pabal news collect` from its start to its exit, into an empty
// SQLite database, and reports its peak memory. Give -benchtime 1x.
func BenchmarkNewsCollect(b *testing.B) {
	for _, c := range []struct {
		articles int
		latency  time.Duration
	}{{10_000, 300 * time.Millisecond}, {50_000, 0}, {500_000, 0}} {
		b.Run(fmt.Sprintf("%d-articles-%s-latency", c.articles, c.latency), func(b *testing.B) {
			peak := 0.0
			for range b.N {
				b.StopTimer()
				w := newWorld(b, dbtest.NewURL(b, db.SQLite)).collecting()
				w.addArchive(c.articles)
				w.news.SetLatency(c.latency)
				b.StartTimer()

				p := w.start("news", "collect", "--since", archiveStart, "--json")
				peak = max(peak, p.peakMegabytes())
				require.Equal(b, c.articles, decode[collector.Run](b, p.succeeds()).New)
			}
			b.ReportMetric(peak, "peak-MB")
		})
	}
}

var highWaterMark = regexp.MustCompile(`VmHWM:\s+(\d+) kB`)

// peakMegabytes watches a process until it ends. Its resource usage would not do: that also
// counts the memory of the parent that forked it.
func (p *process) peakMegabytes() (peak float64) {
	for ticks := time.Tick(20 * time.Millisecond); ; {
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.command.Process.Pid)) // gone once it has ended
		if found := highWaterMark.FindSubmatch(status); found != nil {
			kilobytes, err := strconv.ParseFloat(string(found[1]), 64)
			require.NoError(p.t, err)
			peak = kilobytes * 1024 / 1e6
		}
		select {
		case <-p.ended:
			return peak
		case <-ticks:
		}
	}
}

// BenchmarkNewsSearch times a search of 50,000 articles over HTTP, with its exact total and first
// page. 150 more have not been indexed yet, as is usual.
func BenchmarkNewsSearch(b *testing.B) {
	for _, dialect := range dbtest.Dialects() {
		b.Run(string(dialect), func(b *testing.B) {
			w := newWorld(b, dbtest.NewURL(b, dialect)).collecting()
			w.addArchive(50_150)
			w.run("news", "collect", "--since", archiveStart)
			s := w.serve()
			s.until("the archive is indexed", func() bool { return w.count("news_versions WHERE in_index") == 50_000 })

			for _, words := range []string{"피해", "화재", "소방당국", "화재 소방당국 피해", "다", newsbox.Place(20_000), "없는낱말"} {
				b.Run(words, func(b *testing.B) {
					var times []time.Duration
					matches := 0
					for b.Loop() {
						start := time.Now()
						matches = s.total(newsAPI + "/articles?q=" + url.QueryEscape(words))
						times = append(times, time.Since(start))
					}
					slices.Sort(times)
					b.ReportMetric(float64(times[len(times)*95/100].Microseconds())/1000, "p95-ms")
					b.ReportMetric(float64(matches), "matches")
				})
			}
		})
	}
}
