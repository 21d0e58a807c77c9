//go:build unix

package console_test

import (
	"cmp"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

const pageBudget = 200 * time.Millisecond

// BenchmarkPages times every page of a large database by the best of three, and fails if one is
// over the budget. Run it with -benchtime 1x.
func BenchmarkPages(b *testing.B) {
	for _, dialect := range dbtest.Dialects() {
		b.Run(string(dialect), func(b *testing.B) {
			w := newWorld(b, dbtest.NewURL(b, dialect))
			w.fillToSize(dialect)
			v := w.admin()
			paths := timedPaths(v)
			took, used := map[string]time.Duration{}, map[string]time.Duration{}
			for b.Loop() {
				for range 3 { // whole rounds, so that a busy moment spoils only one try of a page
					for _, path := range paths {
						before := processorTime(b)
						once, work := timeOf(v, path), processorTime(b)-before
						took[path], used[path] = min(once, cmp.Or(took[path], once)), min(work, cmp.Or(used[path], work))
					}
				}
			}
			slices.SortFunc(paths, func(a, b string) int { return cmp.Compare(took[b], took[a]) })
			for i, path := range paths {
				if readable, _ := url.QueryUnescape(path); i < 10 || took[path] > pageBudget/2 {
					fmt.Printf("%5d ms  %5d ms of CPU  %s\n", took[path].Milliseconds(), used[path].Milliseconds(), readable)
				}
			}
			b.ReportMetric(float64(len(paths)), "pages")
			b.ReportMetric(took[paths[len(paths)/2]].Seconds()*1000, "median-ms")
			b.ReportMetric(took[paths[0]].Seconds()*1000, "slowest-ms")
			require.LessOrEqual(b, took[paths[0]], pageBudget, "the slowest of %d pages; the median is %s", len(paths), took[paths[len(paths)/2]])
		})
	}
}

// processorTime is this process's, so on SQLite it shows what a page costs even on a busy machine.
func processorTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	require.NoError(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func timeOf(v visitor, path string) time.Duration {
	start := time.Now()
	response, err := v.client.Get(v.url + path)
	require.NoError(v.t, err)
	defer response.Body.Close()
	_, err = io.Copy(io.Discard, response.Body)
	require.NoError(v.t, err)
	require.Equal(v.t, http.StatusOK, response.StatusCode, path)
	return time.Since(start)
}

// timedPaths returns one of each kind of page that a link leads to, and each list with each of its
// filters, with common, rare and absent words, and at a deep page.
func timedPaths(v visitor) (paths []string) {
	v.walk(1, func(p page) {
		paths = append(paths, p.path)
		address, err := url.Parse(p.path)
		require.NoError(v.t, err)
		if address.RawQuery != "" || p.all("form", "role", "search") == nil {
			return
		}
		add := func(name string, values ...string) {
			for _, value := range values {
				paths = append(paths, p.path+"?"+url.Values{name: {value}}.Encode())
			}
		}
		add("page", "400")
		for name, values := range p.choices() {
			add(name, values[:min(len(values), 8)]...)
		}
		if p.all("input", "name", "q") != nil {
			add("q", commonWord, brandWord, rareWord, "absent", commonWord+" wool", "기자", "0000abcd", bulkID(orderIDs, 7), "1000007")
		}
		for _, day := range p.dayFilters() {
			add(attribute(day, "name"), "2026-01-01", "2026-03-10", "2026-03-11")
		}
	})
	paths = append(paths, "/console/crawl/tasks?show=failed&type=META", "/console/crawl/tasks?status=SUCCESS&type=META", "/console/crawl/tasks?status=FAILED&type=OPTION",
		"/console/crawl/tasks?q="+bulkID(runIDs, 7)+"&status=SUCCESS", "/console/crawl/tasks?q=1000007&status=SUCCESS&type=DETAIL")
	paths = append(paths, "/console/crawl/drops?brand=hanul&minDropPercent=5", "/console/crawl/changes?sort=drop&since=7d", "/console/crawl/changes?brand=hanul&maxPrice=895000")
	for _, words := range []string{
		"buyer77@example.com", "김고객", "김고객4321", "한가을4321", "010-5003-0142", "0142", "654300004321", "sku-4321", "2026-03-01", "20260301",
	} {
		paths = append(paths, "/console/shop/orders?q="+url.QueryEscape(words))
	}
	paths = append(paths, "/console/shop/suggest/stores?q=7", "/console/crawl/suggest/sellers?q=shop")
	slices.Sort(paths)
	return slices.Compact(paths)
}
