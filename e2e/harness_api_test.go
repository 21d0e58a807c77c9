package e2e

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/crawl/crawler"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
)

const (
	crawlAPI    = "/api/v1/crawl"
	triggerPath = crawlAPI + "/tasks/trigger"
)

// The idle connections let a burst reuse them; the timeout only keeps a broken test from hanging.
var httpClient = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 512}, Timeout: 2 * time.Minute}

// server is a process that answers HTTP, with the token that requests to it carry.
type server struct {
	*process
	url, token string
}

func (w *world) startServing(args ...string) *process {
	w.t.Helper()
	return w.start(append([]string{"serve", "--listen", "127.0.0.1:0"}, args...)...)
}

func (w *world) serve(args ...string) server {
	w.t.Helper()
	return w.startServing(args...).serving()
}

func (p *process) serving() server {
	p.t.Helper()
	return server{process: p, url: p.awaits(&p.stderr, `msg=serving url=(\S+) `), token: adminToken}
}

func (s server) as(token string) server {
	s.token = token
	return s
}

type reply struct {
	status int
	body   string
}

// send may be called from any goroutine. A request that fails is a reply with status 0.
func (s server) send(method, path, body string) reply {
	request, err := http.NewRequest(method, s.url+path, strings.NewReader(body))
	if err != nil {
		return reply{body: err.Error()}
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("Authorization", "Bearer "+s.token)
	return exchange(request)
}

func exchange(request *http.Request) reply {
	response, err := httpClient.Do(request)
	if err != nil {
		return reply{body: err.Error()}
	}
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	if err != nil {
		return reply{body: err.Error()}
	}
	return reply{status: response.StatusCode, body: string(content)}
}

func (s server) get(path string) reply { return s.send(http.MethodGet, path, "") }

// total is the number of rows in a list.
func (s server) total(path string) int {
	s.t.Helper()
	r := s.get(path)
	require.Equal(s.t, http.StatusOK, r.status, r.body)
	return decode[struct{ TotalElements int }](s.t, r.body).TotalElements
}

func created[T any](t testing.TB, r reply) T {
	t.Helper()
	require.Equal(t, http.StatusCreated, r.status, r.body)
	return decode[struct{ Data T }](t, r.body).Data
}

// addSchedule registers a seller with a schedule. With no expression it fires only when triggered.
func (s server) addSchedule(login, cronExpression string) (id int64) {
	s.t.Helper()
	seller := created[sellers.Seller](s.t, s.send(http.MethodPost, crawlAPI+"/sellers", fmt.Sprintf(`{"mustItSellerName": %q}`, login)))
	fields := fmt.Sprintf(`"sellerId": %d`, seller.ID)
	if cronExpression != "" {
		fields += fmt.Sprintf(`, "cronExpression": %q`, cronExpression)
	}
	return created[struct{ CrawlScheduleID int64 }](s.t, s.send(http.MethodPost, crawlAPI+"/schedules", "{"+fields+"}")).CrawlScheduleID
}

func (s server) trigger(scheduleID int64) reply {
	return s.send(http.MethodPost, triggerPath, fmt.Sprintf(`{"crawlScheduleId": %d}`, scheduleID))
}

// startCrawl registers the seller of shop and triggers its first run.
func (s server) startCrawl() (runID string) {
	s.t.Helper()
	return created[crawler.Task](s.t, s.trigger(s.addSchedule(shop, ""))).RunID
}
