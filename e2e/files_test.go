package e2e

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kfake"
	"github.com/xuri/excelize/v2"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/product"
)

func (w *world) saveFile(name, content string) (path string) {
	path = filepath.Join(w.folder, name)
	require.NoError(w.t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func TestFilesGoInAndOutBesideAServer(t *testing.T) {
	w := onSQLite(t)
	s := w.serve()
	from := s.openStall(0)

	refused := w.start("shop", "products", "import", w.saveFile("bad.csv", "상품코드,상품명,가격,재고\n007,가방,1000,5\n008,지갑,1.234,5\n"), "--store", from.id, "--json")
	assert.Equal(t, 1, refused.wait())
	assert.Contains(t, refused.stderr.String(), `row 3, column C (가격): "1.234" is ambiguous`)
	assert.Len(t, decode[apperr.Error](t, refused.stdout.String()).Fields, 1)

	misnamed := w.saveFile("good.xlsx", "상품코드,상품명,가격,재고\n007,=가방,1000,5\n")
	assert.Equal(t, "1 product: 1 added, 0 updated, 0 unchanged.\n", w.run("shop", "products", "import", misnamed, "--store", from.id))
	from.products = []string{decode[product.Product](t, w.run("shop", "export", "products", "--store", from.id)).ID}
	placed := s.as(s.signUp("customer").AccessToken).payableOrder(from)
	assert.Contains(t, w.run("shop", "products", "import", misnamed, "--store", from.id, "--stock", "keep"), "not taken for 1 product")

	exported := decode[order.WholeOrder](t, w.run("shop", "export", "orders", "--store", from.id, "--since", "2020.01.10"))
	assert.Equal(t, placed.ID, exported.ID)
	assert.Equal(t, "=가방", *exported.Items[0].Name)
	assert.Empty(t, w.run("shop", "export", "orders", "--since", "2999-01-01"))
	mistyped := w.start("shop", "export", "products", "--store", event.NewID())
	assert.Equal(t, 1, mistyped.wait())
	assert.Contains(t, mistyped.stderr.String(), "--store takes a storeId")

	workbook := filepath.Join(w.folder, "products.xlsx")
	w.run("shop", "export", "products", "-o", workbook)
	book, err := excelize.OpenFile(workbook)
	require.NoError(t, err)
	defer book.Close()
	rows, err := book.GetRows("Sheet1")
	require.NoError(t, err)
	assert.Equal(t, []string{"007", "=가방", "1000"}, rows[1][2:5])
	exportedStock := decode[product.Product](t, w.run("shop", "export", "products")).Stock
	require.NoError(t, errors.Join(book.SetCellInt("Sheet1", "F2", exportedStock+10), book.Save()))
	s.as(s.signUp("another").AccessToken).payableOrder(from)
	left := decode[product.Product](t, w.run("shop", "export", "products")).Stock
	require.Less(t, left, exportedStock)
	assert.Equal(t, 1, decode[product.ImportSummary](t, w.run("shop", "products", "import", workbook, "--store", from.id, "--json")).StockChanged)
	assert.Equal(t, left+10, decode[product.Product](t, w.run("shop", "export", "products")).Stock)

	sellers := w.saveFile("sellers.tsv", "login\tname\nhanul\t하늘 상회\n")
	assert.Contains(t, w.run("crawl", "sellers", "import", sellers, "--dry-run"), "dry run")
	assert.Equal(t, "1 seller: 1 added, 0 updated, 0 unchanged.\n", w.run("crawl", "sellers", "import", sellers))
	assert.Equal(t, 1, s.total("/api/v1/crawl/sellers"))
}

func TestAnImportIntoProductsOwnDatabaseRelaysItsEvents(t *testing.T) {
	cluster, err := kfake.NewCluster(kfake.NumBrokers(1))
	require.NoError(t, err)
	t.Cleanup(cluster.Close)
	w := onSQLite(t).with("PABAL_ROLES", "product").with("PABAL_AUTH_SECRET", "the-secret-that-the-services-share-in-this-test").
		with("PABAL_KAFKA_BROKERS", cluster.ListenAddrs()[0]).with("PABAL_KAFKA_TIMEOUT", "1m")
	w.run("db", "migrate")
	storeID := event.NewID()
	dbtest.Exec(t, w.db(), "INSERT INTO product_stores (id, owner_id, deleted, version) VALUES (?, ?, FALSE, 1)", storeID, event.NewID())

	w.with("PABAL_ROLES", "").run("shop", "products", "import", w.saveFile("new.csv", "sku,name,price,stock\n1,a,100,0\n2,b,100,0\n"), "--store", storeID)

	var records int64
	for _, partition := range cluster.PartitionInfos(string(event.ProductCreated)) {
		records += partition.HighWatermark
	}
	assert.EqualValues(t, 2, records)
	assert.Len(t, decodeLines[product.Product](t, w.run("shop", "export", "products")), 2)
	assert.Zero(t, w.count("sqlite_master WHERE name = 'orders'"), "it grew no other service's tables")
}
