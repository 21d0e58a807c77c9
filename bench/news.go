package main

import (
	"context"
	"database/sql"
	"errors"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
)

const (
	newsKey         = "THE-NEWS-KEY-OF-THE-BENCHMARK"
	collectSince    = "2025-01-01"
	articleSpacing  = 10 * time.Second
	archivePath     = "/V2/api/DSSP-IF-00051"
	archivePageSize = 1000
)

var archiveStart = time.Date(2025, 1, 2, 0, 0, 0, 0, time.UTC)

// collector is a program that stores the archive in table articles.
type collector struct {
	command func(ctx context.Context, t *trial, d database, siteURL string) *exec.Cmd
	// writtenAt is the SQL for an article's time, in Unix seconds.
	writtenAt string
}

var pabalCollector = collector{
	func(ctx context.Context, t *trial, d database, siteURL string) *exec.Cmd {
		return t.pabal(ctx, d, []string{"PABAL_NEWS_BASE_URL=" + siteURL, "PABAL_NEWS_API_KEY=" + newsKey}, "news", "collect", "--since", collectSince)
	},
	"written_at / 1000000",
}

var dltCollector = collector{
	func(ctx context.Context, t *trial, d database, siteURL string) *exec.Cmd {
		return t.python(ctx, "news_dlt.py", siteURL, newsKey, collectSince, d.address)
	},
	"unixepoch(written_at)",
}

// newArchive has its pages ready, because the real API does not make them on the cores of the product under test.
func newArchive(articles int) http.Handler {
	site := newsbox.New(newsKey)
	site.AddArchive(articles, archiveStart, archiveStart.Add(time.Duration(articles)*articleSpacing))
	ready := map[string]*httptest.ResponseRecorder{}
	for page := 1; page <= articles/archivePageSize; page++ {
		query := url.Values{
			"serviceKey": {newsKey}, "returnType": {"json"}, "inqDt": {strings.ReplaceAll(collectSince, "-", "")},
			"pageNo": {strconv.Itoa(page)}, "numOfRows": {strconv.Itoa(archivePageSize)},
		}.Encode()
		ready[query] = httptest.NewRecorder()
		site.ServeHTTP(ready[query], httptest.NewRequest(http.MethodGet, archivePath+"?"+query, nil))
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		reply := ready[r.URL.Query().Encode()]
		if reply == nil || r.URL.Path != archivePath {
			site.ServeHTTP(w, r)
			return
		}
		maps.Copy(w.Header(), reply.Header())
		w.WriteHeader(reply.Code)
		_, _ = w.Write(reply.Body.Bytes()) // the client reports a broken reply
	})
}

func newsRate(c collector, articles int) measurement {
	return func(ctx context.Context, t *trial) (float64, error) {
		site := newArchive(articles)
		d, err := t.newDatabase(ctx, sqlite)
		if err != nil {
			return 0, err
		}
		elapsed, err := t.timeClient(site, func(siteURL string) *exec.Cmd { return c.command(ctx, t, d, siteURL) })
		if err != nil {
			return 0, err
		}
		stored, err := d.storedBytes(ctx)
		t.side.bytesEach = stored / float64(articles)
		return perSecond(articles, elapsed), errors.Join(err, checkArticles(ctx, d, c.writtenAt, articles))
	}
}

type article struct {
	title, content string
	writtenAt      int64
}

func archived(number int64) article {
	a := newsbox.Invent(number, archiveStart.Add(time.Duration(number-1)*articleSpacing))
	return article{a.Title, a.Content, a.Written.Unix()}
}

func checkArticles(ctx context.Context, d database, writtenAt string, articles int) error {
	return expectRows(ctx, d, "SELECT article_id, title, content, "+writtenAt+" FROM articles", articles,
		func(rows *sql.Rows) (number int64, a article, err error) {
			err = rows.Scan(&number, &a.title, &a.content, &a.writtenAt)
			return number, a, err
		},
		func(number int64) (article, bool) { return archived(number), 1 <= number && number <= int64(articles) })
}
