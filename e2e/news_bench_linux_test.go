package e2e

import (
	"fmt"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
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

// BenchmarkNewsQuestions times filtered searches and counts over HTTP, on SQLite, with ten years of 500,000 articles
// and 100,000 emergency texts. It also reports how long their tagging and indexing took. Give -benchtime 20x.
func BenchmarkNewsQuestions(b *testing.B) {
	w := newWorld(b, dbtest.NewURL(b, db.SQLite)).collecting().with("PABAL_NEWS_TEXTS_API_KEY", newsbox.TextsKey(newsKey)).
		with("PABAL_NEWS_PUBLISH", "false")
	from := time.Date(2016, 1, 2, 0, 0, 0, 0, time.UTC)
	w.news.AddArchive(500_000, from, from.AddDate(10, 0, 0))
	w.news.AddTextArchive(100_000, from, from.AddDate(10, 0, 0))
	await := func(args ...string) {
		p := w.start(args...)
		<-p.ended // longer than a test's process is given
		p.succeeds()
	}
	await("news", "collect", "--since", "2016-01-01")
	start := time.Now()
	await("news", "search", "없는낱말")
	b.Logf("tagged and indexed in %s: %d incidents", time.Since(start).Round(time.Second), w.count("news_incidents"))
	s := w.serve()
	for _, question := range []string{
		"articles?region=양주시&kind=화재&incidents=true", "articles?region=경기&kind=화재,호우", "articles?kind=화재,호우", "articles?incidents=true",
		"articles?region=양주시&q=화재", "articles?region=경기&kind=화재&q=대피", `articles?q=(화재 OR 산불) "인명 피해" -훈련`,
		"articles?q=화재&from=2025-01-01", "texts?region=양주시&kind=화재", "texts?region=양주시&q=대피",
		"incidents?region=양주시&kind=화재", "incidents?region=경기", "incidents?region=양주시&q=대피",
		"counts?by=province,kind", "counts?by=region,kind,month", "counts?by=kind&region=경기&from=2020-03-15&to=2025-06-20",
		"counts?by=month&region=양주시&q=대피", "counts?by=month&q=대피",
	} {
		b.Run(question, func(b *testing.B) {
			path, query, _ := strings.Cut(question, "?")
			values, err := url.ParseQuery(query)
			require.NoError(b, err)
			found := 0
			for b.Loop() {
				found = s.total(newsAPI + "/" + path + "?" + values.Encode())
			}
			b.ReportMetric(float64(found), "found")
		})
	}
}
