package cli_test

import (
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

func TestExportSelectsSeveralSellers(t *testing.T) {
	s := newShell(t)
	s.crawled("hanul", 3)
	s.crawled("bomnal", 2)
	s.crawled("dal", 1)

	for _, what := range []string{"products", "changes"} {
		exported := s.run("crawl", "export", what, "--seller", "hanul", "--seller", "bomnal", "--seller", "BOMNAL")
		assert.Len(t, decodeLines[any](t, exported), 5, what)
	}
	s.exits(1, "crawl", "export", "products", "--seller", "mistyped", "--seller", "hanul")
	s.exits(1, "crawl", "export", "products", "--seller", "")
}

func TestExportSelectsSeveralStores(t *testing.T) {
	s := newShell(t)
	first, second := s.storeSelling("1,a,100,0\n2,b,100,0"), s.storeSelling("3,c,100,0")
	s.storeSelling("4,d,100,0")

	exported := s.run("shop", "export", "products", "--store", first, "--store", second, "--store", second)

	assert.Len(t, decodeLines[any](t, exported), 3)
	s.exits(2, "shop", "export", "orders", "--store", "")
}

func TestExportRefusesANameOfAnotherFormat(t *testing.T) {
	s := newShell(t)
	s.crawled("hanul", 1)

	for _, name := range []string{"products.parquet", "products.json", "products.csv.gz", "products.xls"} {
		assert.Contains(t, s.exits(2, "crawl", "export", "products", "-o", s.path(name)).stderr, ".csv, .jsonl or .xlsx")
		assert.NoFileExists(t, s.path(name))
	}
}

func TestOnlyItsOwnerCanReadAnExport(t *testing.T) {
	s := newShell(t)
	s.crawled("hanul", 1)
	for _, name := range []string{"old.csv", "target.csv"} {
		require.NoError(t, os.WriteFile(s.path(name), nil, 0o644))
	}
	require.NoError(t, os.Symlink(s.path("target.csv"), s.path("link.csv")))

	for _, name := range []string{"new.csv", "old.csv", "link.csv"} {
		s.run("crawl", "export", "products", "-o", s.path(name))
		written, err := os.Stat(s.path(name))
		require.NoError(t, err)
		assert.Equal(t, os.FileMode(0o600), written.Mode(), name)
	}
}

func TestSpreadsheetsShowTimesInTheSettingsTimeZone(t *testing.T) {
	s := newShell(t)
	s.crawled("hanul", 1)
	dbtest.Exec(t, s.openDB(), "UPDATE crawl_changes SET detected_at = ?", time.Date(2026, 11, 30, 18, 0, 0, 0, time.UTC))

	assert.Contains(t, s.run("crawl", "export", "changes"), "2026-11-30T18:00:00Z")
	assert.Contains(t, s.run("crawl", "export", "changes", "--format", "csv"), "2026-12-01T03:00:00+09:00")
	s.run("crawl", "export", "changes", "-o", s.path("changes.xlsx"))
	book, err := excelize.OpenFile(s.path("changes.xlsx"))
	require.NoError(t, err)
	defer book.Close()
	rows, err := book.GetRows("Sheet1")
	require.NoError(t, err)
	assert.Contains(t, rows[1], "2026-12-01 03:00:00 KST")
}
