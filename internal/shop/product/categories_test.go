package product_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

func TestOnlyALargeCataloguesCategoriesAreAMinuteOld(t *testing.T) {
	t.Parallel()
	s := shelf{World: shoptest.New(t, shoptest.Databases.NewURL(t, db.SQLite), shoptest.OnlyRoles(product.Name))}
	s.storeID, s.owner = s.AnnounceStore()
	stocked := 0
	countAfterAdding := func(products int) int {
		file := []byte("sku,name,price,stock,category\n")
		for range products {
			stocked++
			file = fmt.Appendf(file, "A-%d,장갑,1000,1,잡화\n", stocked)
		}
		s.imports(string(file), false)
		return webtest.Get[product.Categories](s.Admin, "/api/v1/catalogue/categories").Content[0].Products
	}
	assert.Equal(t, 1, countAfterAdding(1))
	assert.Equal(t, 5000, countAfterAdding(4999))
	assert.Equal(t, 5000, countAfterAdding(1))
	s.Clock.Advance(time.Minute)
	assert.Equal(t, 5002, countAfterAdding(1))
}
