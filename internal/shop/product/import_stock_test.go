package product_test

import (
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/platform/sheet"
	"github.com/pabal-dev/pabal/internal/shop/product"
)

func (s shelf) exported(format sheet.Format) string {
	var file strings.Builder
	_, err := sheet.Export(&file, format, time.UTC, func(visit func([]product.ExportedProduct) error) error {
		return s.Shop.Product.WalkExport(s.T.Context(), product.Filter{StoreID: s.storeID}, format, visit)
	})
	require.NoError(s.T, err)
	return file.String()
}

// exportOfFive adds a product with a stock of 5. It returns its id, and its export with any other stock.
func (s shelf) exportOfFive() (id string, withStock func(string) string) {
	s.imports(importHeader+"a,가방,1000,5", false)
	file := s.exported(sheet.CSV)
	return s.stored("")[0].ID, func(stock string) string { return strings.Replace(file, ",1000,5,", ",1000,"+stock+",", 1) }
}

func (s shelf) importsBy(rule product.StockRule, file sheet.File) product.ImportCounts {
	s.T.Helper()
	summary, err := s.Shop.Product.Import(s.T.Context(), s.storeID, file, product.ImportOptions{Stock: rule})
	require.NoError(s.T, err)
	return summary.ImportCounts
}

func (s shelf) stock() int { return int(s.stored("")[0].Stock) }

func (s shelf) firstFault(content string) string {
	s.T.Helper()
	return faultsOf(s.refusesImport(fileOf(content)))[0]
}

func anEditedExportErasesNoSale(t *testing.T, s shelf) {
	id, withStock := s.exportOfFive()
	workbook := s.exported(sheet.XLSX)
	s.ask(newOrder(), item(id, 2))
	assert.Equal(t, product.ImportCounts{Unchanged: 1}, s.imports(withStock("5"), false))

	moved := product.ImportCounts{Updated: 1, StockChanged: 1}
	assert.Equal(t, moved, s.imports(withStock("15"), true))
	assert.Equal(t, 3, s.stock())
	assert.Equal(t, moved, s.imports(withStock("15"), false))
	assert.Equal(t, product.ImportCounts{Unchanged: 1}, s.imports(withStock("15"), false))
	assert.Equal(t, product.ImportCounts{Unchanged: 1}, s.imports(workbook, false), "another export, which is unedited")
	assert.Equal(t, 13, s.stock())
	latest := s.ledger(id)[0]
	assert.Equal(t, []any{product.Adjustment, int64(10), "import"}, []any{latest.Kind, latest.Delta, *latest.Reason})

	assert.Equal(t, moved, s.imports(withStock("12"), false), "the same row, corrected")
	assert.Equal(t, 10, s.stock())
	assert.Contains(t, s.firstFault(withStock("5")), "an edit of this row has been imported since")
	s.adjust(id, `{"delta": 100}`)
	assert.Contains(t, s.firstFault(withStock("1000000000")), "over the limit")
}

func anExportUndoesNoLaterChange(t *testing.T, s shelf) {
	_, withStock := s.exportOfFive()
	s.imports(importHeader+"a,가죽 가방,1500,5", false)
	shown := func() []any { p := s.stored("")[0]; return []any{p.Name, p.Price, p.Stock} }

	assert.Equal(t, product.ImportCounts{Updated: 1, StockChanged: 1, NewerKept: 1}, s.imports(withStock("9"), false))
	assert.Equal(t, []any{"가죽 가방", int64(1500), int64(9)}, shown())
	s.imports(strings.Replace(withStock("9"), ",1000,9,", ",1200,9,", 1), false)
	assert.Equal(t, []any{"가죽 가방", int64(1200), int64(9)}, shown(), "a cell that was edited counts")
}

func whatExcelSpoilsIsNotStored(t *testing.T, s shelf) {
	s.imports(importHeader+"8801234567890,Hermès 스카프 🎁,1000,5", false)
	file := s.exported(sheet.CSV)

	for _, saved := range []string{file, importHeader + "8801234567890,Hermès 스카프 🎁,1000,5"} {
		assert.Contains(t, s.firstFault(strings.Replace(saved, "Hermès 스카프 🎁", "Herm?s 스카프 ??", 1)), "CSV UTF-8")
	}
	shortened := strings.NewReplacer("8801234567890", "8.80123E+12", ",1000,5,", ",1000,6,").Replace(file)
	assert.Equal(t, product.ImportCounts{Updated: 1, StockChanged: 1}, s.imports(shortened, false))
	assert.Equal(t, "8801234567890", *s.stored("")[0].SKU)
	assert.Equal(t, 1, s.imports(importHeader+"8801234567890,Hermès 스카프 🎁 어때요?,1000,6", false).Updated)

	other := s
	other.storeID, _ = s.AnnounceStore()
	assert.Contains(t, other.firstFault(shortened), "Excel")
}

func anExportsStatusCanBeEdited(t *testing.T, s shelf) {
	_, withStock := s.exportOfFive()
	withStatus := func(status string) string { return strings.Replace(withStock("5"), ",SELLING,", ","+status+",", 1) }

	assert.Equal(t, product.ImportCounts{Updated: 1}, s.imports(withStatus("DISCONTINUED"), false))
	assert.EqualValues(t, "DISCONTINUED", s.stored("")[0].Status)
	assert.Equal(t, product.ImportCounts{Unchanged: 1, NewerKept: 1}, s.imports(withStatus("SELLING"), false))
	assert.Contains(t, s.firstFault(withStatus("품절")), "must be SELLING, DISCONTINUED or DRAFT")

	summary, err := s.Shop.Product.Import(t.Context(), s.storeID, fileOf("sku,name,price,status\na,가방,1000,active"), product.ImportOptions{})
	require.NoError(t, err)
	assert.Equal(t, []string{"status"}, summary.IgnoredColumns, "in any other file it may mean anything")
}

func stockStopsAtZero(t *testing.T, s shelf) {
	id, withStock := s.exportOfFive()
	another := strings.Replace(s.exported(sheet.CSV), ",1000,5,", ",1000,4,", 1)
	s.ask(newOrder(), item(id, 2))

	assert.Equal(t, product.ImportCounts{Updated: 1, StockChanged: 1, StockStoppedAtZero: 1}, s.imports(withStock("0"), false))
	assert.Equal(t, product.ImportCounts{Unchanged: 1, StockStoppedAtZero: 1}, s.imports(another, false))
	assert.Equal(t, product.ImportCounts{Unchanged: 1}, s.imports(withStock("2"), false), "those two have been sold")
	assert.Zero(t, s.stock())

	s.adjust(id, `{"delta": 7}`)
	s.imports(withStock("2"), false)
	s.imports(another, false)
	assert.Equal(t, 7, s.stock(), "what could not be taken is not owed")
}

func anEditIsDecidedUnderTheLock(t *testing.T, s shelf) {
	id, withStock := s.exportOfFive()
	afterComparing := func(content string, change func()) sheet.File {
		file, once := fileOf(content), sync.OnceFunc(change)
		file.OnProgress = func(sheet.Progress) { once() }
		return file
	}
	twice := afterComparing(withStock("8"), func() { s.imports(withStock("8"), false) })
	assert.Equal(t, product.ImportCounts{Unchanged: 1}, s.importsBy(product.ApplyEdits, twice))
	assert.Equal(t, 8, s.stock())

	oversold := afterComparing(withStock("4"), func() { s.ask(newOrder(), item(id, 6)) })
	assert.Equal(t, 1, s.importsBy(product.ApplyEdits, oversold).StockStoppedAtZero)
	assert.Zero(t, s.stock())

	s.adjust(id, `{"delta": 3}`)
	repriced := afterComparing(importHeader+"a,가방,900,3", func() { s.ask(newOrder(), item(id, 1)) })
	assert.Equal(t, 1, s.importsBy(product.ApplyEdits, repriced).Updated, "its stock did not differ when it was compared")
	assert.Equal(t, 2, s.stock())
}

func anotherFilesStockNeedsARule(t *testing.T, s shelf) {
	s.imports(importHeader+"a,가방,1000,5", false)
	const file = importHeader + "a,가방,900,9\nA,지갑,1000,1"

	assert.Contains(t, s.firstFault(file), "row 2, column D (stock): is 9, but the product has 5")
	assert.Len(t, s.stored(""), 1)
	assert.Equal(t, product.ImportCounts{Added: 1, Updated: 1, StockIgnored: 1}, s.importsBy(product.KeepStock, fileOf(file)))
	assert.Equal(t, 5, s.stock())
	assert.Equal(t, product.ImportCounts{Updated: 1, Unchanged: 1, StockChanged: 1}, s.importsBy(product.SetStock, fileOf(file)))
	assert.Equal(t, 9, s.stock())
}

func aRuleHoldsForAnExportToo(t *testing.T, s shelf) {
	id, withStock := s.exportOfFive()
	s.ask(newOrder(), item(id, 2))

	assert.Equal(t, 1, s.importsBy(product.KeepStock, fileOf(withStock("9"))).StockIgnored)
	assert.Equal(t, 3, s.stock())
	s.importsBy(product.SetStock, fileOf(withStock("9")))
	s.imports(withStock("9"), false)
	assert.Equal(t, 9, s.stock())
}

func anExportedRowFindsItsProduct(t *testing.T, s shelf) {
	s.imports(importHeader+"007,가방,1000,5", false)
	s.create(`"name": "모자", "price": 2000, "stock": 5`)
	file := s.exported(sheet.CSV)
	edited := strings.NewReplacer(",007,가방,", ",7,지갑,", ",2000,5,", ",2000,6,").Replace(file)

	assert.Equal(t, product.ImportCounts{Updated: 2, StockChanged: 1}, s.imports(edited, false))
	assert.Equal(t, "007", *s.stored("지갑")[0].SKU)
	assert.Nil(t, s.stored("모자")[0].SKU)

	first := strings.Join(strings.SplitAfter(file, "\n")[:2], "")
	copied := strings.Replace(strings.SplitAfter(file, "\n")[1], ",007,", ",008,", 1)
	assert.Contains(t, s.firstFault(first+copied), "stands for the same product as row 2")
	assert.Contains(t, s.firstFault(strings.Replace(first, ",007,", ",008,", 1)), `has the sku "007"`)
	assert.Contains(t, s.firstFault(strings.Replace(first, ",5/", ",five/", 1)), "is not as the export wrote it")

	other := s
	other.storeID, _ = s.AnnounceStore()
	assert.Contains(t, other.firstFault(file), "row 3, column C (sku): is empty")
	assert.Equal(t, product.ImportCounts{Added: 1}, other.imports(first, false))
	assert.Contains(t, other.firstFault(strings.Replace(first, ",1000,5,", ",1000,6,", 1)), "--stock set")
}

func lostZerosAddNoProduct(t *testing.T, s shelf) {
	s.imports(importHeader+"007,가방,1000,5", false)

	assert.Contains(t, s.firstFault(importHeader+"7,가방,1000,5"), `the store has "007"`)
	assert.Equal(t, product.ImportCounts{Added: 2, Unchanged: 1}, s.imports(importHeader+"7,모자,1000,5\n70,끈,1000,5\n007,가방,1000,5", false))
}
