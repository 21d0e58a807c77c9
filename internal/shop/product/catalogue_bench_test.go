package product_test

import (
	"fmt"
	"net/http"
	"net/url"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

// largeShelf has 100,000 products in 10 stores. Four in five are in a group of four sizes, and one in ten is sold out.
func largeShelf(b *testing.B) shelf {
	s := shelf{World: shoptest.New(b, "sqlite:"+filepath.Join(b.TempDir(), "shop.db"), shoptest.OnlyRoles(product.Name))}
	kinds := []string{"울 니트", "모직 코트", "가죽 장갑", "면 셔츠", "데님 바지", "캔버스 가방", "양털 목도리"}
	for store := range 10 {
		s.storeID, s.owner = s.AnnounceStore()
		file := []byte("sku,name,price,stock,category,group,options,description\n")
		for i := range 10_000 {
			model := store*2000 + i/5
			name := fmt.Sprintf("봄날 %s %d호", kinds[model%len(kinds)], model*7919%20_000)
			group, options := name, "사이즈: "+[]string{"S", "M", "L", "XL", ""}[i%5]
			if i%5 == 4 {
				group, options = "", ""
			}
			file = fmt.Appendf(file, "A-%d,%s,%d,%d,분류 %d,%s,%s,%0300d\n",
				i, name, 1000+model*7907%99_000+i%5*100, min(i*7%10, 5), model%30, group, options, i)
		}
		s.imports(string(file), false)
	}
	return s
}

func BenchmarkCatalogue(b *testing.B) {
	s := largeShelf(b)
	visitor := s.Admin.With("")
	measure := func(name, path string) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				require.Equal(b, http.StatusOK, visitor.Do("GET /api/v1"+path, "").Code)
			}
		})
	}
	for _, list := range []string{"products", "catalogue"} {
		for _, c := range [][2]string{
			{"newest", ""}, {"price", "sort=priceAsc"}, {"price down", "sort=priceDesc"}, {"name", "sort=name"},
			{"page 100", "sort=priceAsc&page=100"}, {"last page", "sort=name&page=1999"},
			{"in stock", "inStock=true&minPrice=2000&sort=priceAsc"},
			{"category", "category=" + url.QueryEscape("분류 7")}, {"store", "sort=name&storeId=" + s.storeID},
			{"word of all", "sort=name&q=" + url.QueryEscape("봄날")}, {"word", "q=" + url.QueryEscape("울니트")},
			{"word of none", "q=zzz"}, {"word of none by price", "q=zzz&sort=priceAsc"},
		} {
			measure(list+"/"+c[0], "/"+list+"?"+c[1])
		}
	}
	measure("categories", "/catalogue/categories")
	measure("ids", "/catalogue/ids")
}
