package cli_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/product"
)

func (s *shell) saveSheet(content string) (path string) {
	path = s.path("sheet.csv")
	require.NoError(s.t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

// storeSelling opens a store, and imports rows of sku, name, price and stock into it.
func (s *shell) storeSelling(rows string) (storeID string) {
	s.run("db", "migrate")
	storeID = event.NewID()
	dbtest.Exec(s.t, s.openDB(), "INSERT INTO product_stores (id, owner_id, deleted, version) VALUES (?, ?, FALSE, 1)",
		storeID, event.NewID())
	s.importProducts(0, storeID, "sku,name,price,stock\n"+rows)
	return storeID
}

func (s *shell) importProducts(status int, storeID, content string, flags ...string) result {
	s.t.Helper()
	return s.exits(status, append([]string{"shop", "products", "import", s.saveSheet(content), "--store", storeID}, flags...)...)
}

func (s *shell) onlyProduct() product.Product {
	s.t.Helper()
	return decode[product.Product](s.t, s.run("shop", "export", "products"))
}

func TestAnEditedExportChangesTheStock(t *testing.T) {
	s := newShell(t)
	store := s.storeSelling("A-1,가방,1000,5")
	edited := strings.Replace(s.run("shop", "export", "products", "--format", "csv"), ",1000,5,", ",1000,0,", 1)

	assert.Contains(t, s.importProducts(0, store, edited).stdout, "The stock of 1 product changes.")

	assert.Zero(t, s.onlyProduct().Stock)
}

func TestAnExportThatLostItsZerosInExcelAddsNoProduct(t *testing.T) {
	s := newShell(t)
	store := s.storeSelling("007,가방,1000,5")
	saved := strings.Replace(s.run("shop", "export", "products", "--format", "csv"), ",007,가방,", ",7,지갑,", 1)

	assert.Contains(t, s.importProducts(0, store, saved).stdout, "0 added, 1 updated")

	assert.Equal(t, "007", *s.onlyProduct().SKU)
}

func TestAnotherFilesStockNeedsAChoice(t *testing.T) {
	s := newShell(t)
	store := s.storeSelling("A-1,가방,1000,5")
	const file = "sku,name,price,stock\nA-1,가방,1000,9"

	assert.Contains(t, s.importProducts(1, store, file).stderr, "--stock set")
	assert.Contains(t, s.importProducts(2, store, file, "--stock", "add").stderr, "set or keep")
	assert.Contains(t, s.importProducts(0, store, file, "--stock", "keep").stdout, "was not taken for 1 product")
	assert.EqualValues(t, 5, s.onlyProduct().Stock)
	s.importProducts(0, store, file, "--stock", "set")
	assert.EqualValues(t, 9, s.onlyProduct().Stock)
}

func TestAnEncodingIsNamedAndNotGuessed(t *testing.T) {
	s := newShell(t)
	store := s.storeSelling("")
	const file = "sku,name,price,stock\nA-1,Men\x92s coat Gr\xf6\xdfe,1000,5"

	assert.Contains(t, s.importProducts(1, store, file).stderr, "--encoding cp949")
	assert.Contains(t, s.importProducts(2, store, file, "--encoding", "klingon").stderr, `--encoding: "klingon" is no encoding`)
	s.importProducts(0, store, file, "--encoding", "cp1252")

	assert.Equal(t, "Men’s coat Größe", s.onlyProduct().Name)
}

func TestSellersAsPeopleListThem(t *testing.T) {
	for name, file := range map[string]struct{ content, want string }{
		"a total and a note":   {"아이디,상호\nhanul,하늘\nbomnal,봄날\n합계,2곳\n※메모\n", "row 4 (합계), row 5 (※메모)."},
		"a code fence":         {"```csv\nlogin\nhanul\nbomnal\n```\n", "row 5 (```)."},
		"a bare list":          {"hanul\nbomnal\n", ""},
		"schedules in words":   {"아이디,수집 주기\nhanul,매일 09:00\nbomnal,6시간\n", ""},
		"a name over two rows": {"아이디,상호\nhanul,\"하늘\r\n상회\"\nbomnal,\n", ""},
	} {
		t.Run(name, func(t *testing.T) {
			s := newShell(t)
			summary := s.run("crawl", "sellers", "import", s.saveSheet(file.content))
			assert.Contains(t, summary, "2 sellers: 2 added")
			assert.Contains(t, summary, file.want)
		})
	}
}

func TestPricesThatWouldBeMisreadAreRefused(t *testing.T) {
	for cause, file := range map[string]string{
		"more cells than the header": "상품코드,상품명,재고,가격,비고\nU-2,가방,3,520,000원,\n",
		"천원":                         "단위: 천원\n상품코드,상품명,재고,가격\nU-2,가방,3,\"1,047\"\n",
		"$":                          "sku,name,stock,price ($)\nU-2,bag,3,120\n",
	} {
		t.Run(cause, func(t *testing.T) {
			s := newShell(t)
			assert.Contains(t, s.importProducts(1, s.storeSelling(""), file).stderr, cause)
		})
	}
}
