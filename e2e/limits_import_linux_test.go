package e2e

import (
	"archive/zip"
	"bytes"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/product"
)

// importer runs capped imports into a store, with no server beside it.
type importer struct {
	*world
	storeID string
}

func newImporter(t *testing.T) importer {
	w := onSQLite(t)
	s := w.serve()
	defer s.stop()
	return importer{world: w, storeID: s.openStall(0).id}
}

func (i importer) start(path string) *process {
	return i.startCapped("shop", "products", "import", path, "--store", i.storeID, "--json")
}

func (i importer) takes(what, path string) product.ImportSummary {
	i.t.Helper()
	p := i.start(path)
	require.Equal(i.t, 0, p.finish(what))
	return decode[product.ImportSummary](i.t, p.stdout.String())
}

func (i importer) refuses(what, path, words string) {
	i.t.Helper()
	p := i.start(path)
	assert.Equal(i.t, 1, p.finish(what))
	assert.Contains(i.t, p.stderr.String(), words)
}

// workbookOf saves a workbook of one product, whose sheet is padded until all unpacks to size bytes.
func (i importer) workbookOf(size int) (path string) {
	book := excelize.NewFile()
	defer book.Close()
	require.NoError(i.t, book.SetSheetRow("Sheet1", "A1", &[]string{"sku", "name", "price", "stock"}))
	require.NoError(i.t, book.SetSheetRow("Sheet1", "A2", &[]string{"B-1", "가방", "1000", "5"}))
	plain, err := book.WriteToBuffer()
	require.NoError(i.t, err)
	parts, err := zip.NewReader(bytes.NewReader(plain.Bytes()), int64(plain.Len()))
	require.NoError(i.t, err)
	for _, part := range parts.File {
		size -= int(part.UncompressedSize64)
	}

	var file bytes.Buffer
	archive, padding := zip.NewWriter(&file), []byte(strings.Repeat(" ", mebibyte)+"<!---->")
	for _, part := range parts.File {
		from, err := part.Open()
		require.NoError(i.t, err)
		to, err := archive.Create(part.Name)
		require.NoError(i.t, err)
		_, err = io.Copy(to, from)
		for ; err == nil && size > 0 && strings.HasSuffix(part.Name, "sheet1.xml"); size -= len(padding) {
			if size < len(padding) {
				padding = bytes.Repeat([]byte(" "), size)
			}
			_, err = to.Write(padding)
		}
		require.NoError(i.t, err)
	}
	require.NoError(i.t, archive.Close())
	return i.saveFile("padded.xlsx", file.String())
}

func TestLimitsOfAnImport(t *testing.T) {
	i := newImporter(t)
	path := i.saveFile("large.csv", productsFile(1, "가방"))
	require.NoError(t, os.Truncate(path, 100*mebibyte+1))
	i.refuses("a file of one byte too many", path, "limit of 100 MiB")
	if *fullLimits { // these take minutes
		t.Run("a workbook", tryLargestWorkbook)
		t.Run("a million rows", tryMillionRows)
	}
}

func tryLargestWorkbook(t *testing.T) {
	i := newImporter(t)
	i.refuses("a workbook of one byte too many", i.workbookOf(1<<30+1), "1024 MiB")
	assert.Equal(t, 1, i.takes("a workbook that unpacks to 1 GiB", i.workbookOf(1<<30)).Added)
}

func tryMillionRows(t *testing.T) {
	const rows, name = 1_000_000, "봄날 모직 목도리"
	i := newImporter(t)
	i.refuses("one row too many", i.saveFile("over.csv", productsFile(rows+1, name)), "limit of 1,000,000 rows")
	assert.Zero(t, i.count("products"))

	assert.Equal(t, rows, i.takes("a million new products", i.saveFile("new.csv", productsFile(rows, name))).Added)
	assert.Equal(t, rows, i.count("bus_events WHERE topic = ?", event.ProductCreated))

	renamed := productsFile(rows, strings.Repeat("가", 28)+"!!")
	renamed += strings.Repeat("\n", 100*mebibyte-len(renamed))
	assert.Equal(t, rows, i.takes("a million updates in 100 MiB", i.saveFile("renamed.csv", renamed)).Updated)
	assert.Equal(t, rows, i.count("bus_events WHERE topic = ?", event.ProductUpdated))
}
