package cli_test

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
	"github.com/pabal-dev/pabal/internal/program"
)

// shell runs command lines in this process, against a sandbox and a database of its own.
type shell struct {
	t      *testing.T
	site   *mustitbox.Site
	news   *newsbox.Site
	folder string
	env    map[string]string
}

// newShell makes t parallel. The database does not exist yet.
func newShell(t *testing.T) *shell {
	t.Parallel()
	return shellOn(t, "")
}

// shellOn is newShell on the database at url, or for "" on a SQLite file in the shell's folder.
func shellOn(t *testing.T, url string) *shell {
	s := &shell{t: t, site: mustitbox.New(), news: newsbox.New(newsKey), folder: dbtest.Folder(t)}
	server := httptest.NewServer(s.site)
	t.Cleanup(server.Close)
	newsServer := httptest.NewServer(s.news)
	t.Cleanup(newsServer.Close)
	s.env = map[string]string{
		"PABAL_DATABASE_URL": cmp.Or(url, "sqlite:"+s.path("pabal.db")), "PABAL_CRAWL_BASE_URL": server.URL,
		"PABAL_CRAWL_RATE": "0", "PABAL_CRAWL_RETRY_DELAY": "1ms", "PABAL_CRAWL_TIMEOUT": "10m",
		"PABAL_NEWS_BASE_URL": newsServer.URL, "PABAL_NEWS_RETRY_DELAY": "1ms", "PABAL_NEWS_TIMEOUT": "10m",
		"PABAL_BUS_POLL_INTERVAL": "10ms", "PABAL_BUS_RETRY_DELAYS": "none",
	}
	return s
}

func (s *shell) path(name string) string { return filepath.Join(s.folder, name) }

func (s *shell) openDB() *db.DB { return dbtest.Open(s.t, s.env["PABAL_DATABASE_URL"], db.Options{}) }

type result struct {
	status         int
	stdout, stderr string
}

func (s *shell) runUntil(ctx context.Context, args ...string) result {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Minute) // only keeps a broken test from hanging
	defer cancel()
	var stdout, stderr strings.Builder
	var environ []string
	for name, value := range s.env {
		environ = append(environ, name+"="+value)
	}
	status := program.Pabal().Run(ctx, args, environ, &stdout, &stderr)
	return result{status: status, stdout: stdout.String(), stderr: stderr.String()}
}

// exits runs a command line that must end with that status.
func (s *shell) exits(status int, args ...string) result {
	s.t.Helper()
	r := s.runUntil(s.t.Context(), args...)
	require.Equal(s.t, status, r.status, "pabal %s\n%s%s", strings.Join(args, " "), r.stdout, r.stderr)
	return r
}

// run returns the standard output of a command line that must succeed.
func (s *shell) run(args ...string) string {
	s.t.Helper()
	return s.exits(0, args...).stdout
}

// crawled opens a shop in the sandbox and crawls it.
func (s *shell) crawled(login string, items int) {
	s.t.Helper()
	s.site.AddShop(login, items)
	s.run("crawl", "run", login)
}

func decode[T any](t *testing.T, text string) (value T) {
	t.Helper()
	require.NoError(t, json.Unmarshal([]byte(text), &value), text)
	return value
}

func decodeLines[T any](t *testing.T, text string) (values []T) {
	t.Helper()
	for line := range strings.Lines(text) {
		values = append(values, decode[T](t, line))
	}
	return values
}
