package cli_test

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
)

const byteOrderMark = "\ufeff"

func (s *shell) read(name string) string {
	s.t.Helper()
	content, err := os.ReadFile(s.path(name))
	require.NoError(s.t, err)
	return string(content)
}

func TestExportedCSVIsSafeInExcel(t *testing.T) {
	s := newShell(t)
	const name = `=SUM(1,2) "한정판" 가방`
	item := s.site.AddItem("hanul")
	s.site.Update(item.ItemNo, func(item *mustitbox.Item) { item.Name = name })
	s.run("crawl", "run", "hanul")

	content, hasMark := strings.CutPrefix(s.run("crawl", "export", "products", "--format", "csv"), byteOrderMark)

	assert.True(t, hasMark)
	rows, err := csv.NewReader(strings.NewReader(content)).ReadAll()
	require.NoError(t, err)
	require.Len(t, rows, 2)
	assert.Equal(t, "'"+name, rows[1][slices.Index(rows[0], "name")])
	assert.Equal(t, fmt.Sprint(item.Price), rows[1][slices.Index(rows[0], "price")])
	assert.Equal(t, name, decode[catalog.Product](t, s.run("crawl", "export", "products")).Name, "JSON Lines keep the text as it is")
}

func TestExportSelectsASeller(t *testing.T) {
	s := newShell(t)
	s.crawled("hanul", 3)
	s.crawled("bomnal", 2)

	for _, what := range []string{"products", "changes"} {
		assert.Len(t, decodeLines[any](t, s.run("crawl", "export", what)), 5)
		for seller, rows := range map[string]int{"hanul": 3, "BomNal": 2, "2": 2} {
			assert.Len(t, decodeLines[any](t, s.run("crawl", "export", what, "--seller", seller)), rows, "%s of %s", what, seller)
		}
	}
}

func TestExportSinceADayInTheSettingsTimeZone(t *testing.T) {
	s := newShell(t)
	s.crawled("hanul", 2)
	d, items := s.openDB(), s.site.Items("hanul")
	midnightInSeoul := time.Date(2026, 1, 9, 15, 0, 0, 0, time.UTC)
	for i, at := range []time.Time{midnightInSeoul, midnightInSeoul.Add(-time.Second)} {
		dbtest.Exec(t, d, "UPDATE crawl_products SET updated_at = ? WHERE item_no = ?", at, items[i].ItemNo)
		dbtest.Exec(t, d, "UPDATE crawl_changes SET detected_at = ? WHERE item_no = ?", at, items[i].ItemNo)
	}

	type row struct{ ItemNo int64 }
	for _, what := range []string{"products", "changes"} {
		for _, typed := range []string{"2026-01-10", "20260110", "2026/1/10", "2026.01.10", "2026-01-09T15:00:00Z"} {
			assert.Equal(t, []row{{items[0].ItemNo}}, decodeLines[row](t, s.run("crawl", "export", what, "--since", typed)), typed)
		}
		assert.Empty(t, s.run("crawl", "export", what, "--since", "2026-01-10", "--timezone", "UTC"))
	}
}

func TestExportToAFile(t *testing.T) {
	s := newShell(t)
	s.crawled("hanul", 2)
	asCSV, asJSONL := s.run("crawl", "export", "changes", "--format", "csv"), s.run("crawl", "export", "changes", "-o", "-")
	require.NoError(t, os.WriteFile(s.path("변경.CSV"), []byte("the last export"), 0o600))

	r := s.exits(0, "crawl", "export", "changes", "-o", s.path("변경.CSV"))
	s.run("crawl", "export", "changes", "-o", s.path("changes"))
	s.run("crawl", "export", "changes", "-o", s.path("forced.csv"), "--format", "jsonl")

	assert.Empty(t, r.stdout)
	assert.Contains(t, r.stderr, "Wrote 2 rows")
	assert.Equal(t, asCSV, s.read("변경.CSV"))
	assert.Equal(t, asJSONL, s.read("changes"))
	assert.Equal(t, asJSONL, s.read("forced.csv"))
	replaced, err := os.Stat(s.path("변경.CSV"))
	require.NoError(t, err)
	assert.Equal(t, os.FileMode(0o600), replaced.Mode(), "a private file stays private")

	missing := s.path("missing/changes.csv")
	assert.Contains(t, s.exits(1, "crawl", "export", "changes", "-o", missing).stderr, "cannot write "+missing+": no such file")
}

func TestFailedExportLeavesTheLastOne(t *testing.T) {
	s := newShell(t)
	s.crawled("hanul", 2)
	s.run("crawl", "export", "products", "-o", s.path("products.csv"))
	last := s.read("products.csv")
	dbtest.Exec(t, s.openDB(), "UPDATE crawl_products SET images = 'not JSON'")

	s.exits(1, "crawl", "export", "products", "-o", s.path("products.csv"))

	assert.Equal(t, last, s.read("products.csv"))
	files, err := filepath.Glob(s.path("products*"))
	require.NoError(t, err)
	assert.Len(t, files, 1)
}

func TestExportNeverOverwritesADatabase(t *testing.T) {
	s := newShell(t)
	s.crawled("hanul", 2)
	s.run("db", "migrate", "--database-url", "sqlite:"+s.path("backup.db"))
	require.NoError(t, os.Symlink(s.path("pabal.db"), s.path("link.csv")))

	for _, name := range []string{"pabal.db", "pabal.db-wal", "pabal.db-shm", "link.csv", "backup.db"} {
		assert.Contains(t, s.exits(2, "crawl", "export", "products", "--format", "csv", "-o", s.path(name)).stderr, "belongs to a database")
	}

	assert.Len(t, decodeLines[any](t, s.run("crawl", "export", "products")), 2)
}
