package product_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

func (s shelf) query(text string) string {
	return "?storeId=" + s.storeID + "&" + strings.NewReplacer("%3D", "=", "%26", "&").Replace(url.QueryEscape(text))
}

func (s shelf) catalogue(query string) db.Page[product.Item] {
	s.T.Helper()
	return webtest.Decode[db.Page[product.Item]](s.visit("/api/v1/catalogue"+s.query(query)), http.StatusOK)
}

func (s shelf) skus(query string) (skus string) {
	s.T.Helper()
	for _, p := range webtest.Decode[db.Page[product.Product]](s.visit("/api/v1/products"+s.query(query)), http.StatusOK).Content {
		skus += *p.SKU
	}
	return skus
}

const wardrobe = `sku,name,price,stock,category,group,options,status
1,울 니트,30000,0,상의,니트,사이즈: S,
2,울 니트,32000,2,상의,니트,사이즈: XL,
3,울 니트,900,2,상의,니트,사이즈: M,DRAFT
4,가죽장갑,31000,9,겨울 잡화,,,
5,모자,5000,0,겨울 잡화,,,
6,양말,1000,1,속옷,,,DISCONTINUED
`

func TestSearching(t *testing.T) {
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		s := newShelf(t, url)
		s.run(t, "products", productsAreFilteredAndSorted)
		s.run(t, "the catalogue", aGroupIsOneItem)
		s.run(t, "pages of large groups", largeGroupsArePaged)
		s.run(t, "options", optionsAreUniqueInAGroup)
	})
}

func productsAreFilteredAndSorted(t *testing.T, s shelf) {
	s.imports(wardrobe, false)
	all := s.stored("")
	for query, want := range map[string]string{
		"": "5421", "sort=priceAsc": "5142", "sort=priceDesc": "2415", "sort=name": "4512",
		"q=울니트": "21", "q=가죽 장갑": "4", "q=겨울잡화": "54", "q=니트 xl": "2", "q=장갑4": "",
		"category=상의": "21", "group=니트": "21", "minPrice=30000&maxPrice=31000": "41",
		"inStock=true": "42", "stockBelow=3": "521", "ids=" + all[0].ID + "," + all[2].ID + "," + all[3].ID: "41",
	} {
		assert.Equal(t, want, s.skus(query), query)
	}
	for _, query := range []string{"ids=1", "sort=best", "minPrice=9&maxPrice=8"} {
		s.visit("/api/v1/products?"+query).Refused(http.StatusBadRequest, "VALIDATION_FAILED")
	}

	o := newOrder()
	s.ask(o, item(all[1].ID, 2))
	s.adjust(all[0].ID, `{"delta": 1}`)
	s.importsBy(product.SetStock, fileOf(importHeader+"4,가죽장갑,31000,0\n5,모자,5000,1"))
	assert.Equal(t, "51", s.skus("inStock=true"))
	s.cancel(o)
	assert.Equal(t, "521", s.skus("inStock=true"))
}

func aGroupIsOneItem(t *testing.T, s shelf) {
	s.imports(wardrobe, false)
	const knit, gloves, hat = "울 니트 30000-32000;", "가죽장갑 31000-31000;", "모자 5000-5000 sold out;"
	for query, want := range map[string]string{
		"": hat + gloves + knit, "sort=priceAsc": hat + knit + gloves, "sort=priceDesc": knit + gloves + hat,
		"sort=name": gloves + hat + knit, "q=울니트": knit, "category=겨울 잡화": hat + gloves, "q=양말": "",
		"inStock=true": gloves + "울 니트 32000-32000;", "group=니트&maxPrice=30000": "울 니트 30000-30000 sold out;",
	} {
		page, got := s.catalogue(query), ""
		for _, i := range page.Content {
			got += fmt.Sprintf("%s %d-%d%s;", i.Name, i.MinPrice, i.MaxPrice, map[bool]string{true: " sold out"}[i.SoldOut])
		}
		assert.Equal(t, want, got, query)
		assert.EqualValues(t, len(page.Content), page.TotalElements, query)
	}
	assert.Equal(t, []product.Category{{Name: "겨울 잡화", Products: 2}, {Name: "상의", Products: 2}},
		webtest.Decode[product.Categories](s.visit("/api/v1/catalogue/categories?storeId="+s.storeID), http.StatusOK).Content)

	s.Admin.Do("PATCH /api/v1/products/"+s.stored("모자")[0].ID, `{"suspended": true}`)
	assert.Len(t, s.catalogue("").Content, 2)
	assert.Empty(t, s.catalogue("q=모자").Content)
}

func largeGroupsArePaged(t *testing.T, s shelf) {
	file := []byte("sku,name,price,stock,group,options\n")
	for i := range 1800 {
		file = fmt.Appendf(file, "A%d,신발,%d,1,G%d,사이즈=%d\n", i, 1000+i, i/600, i)
	}
	s.imports(string(file), false)
	for number := range 3 {
		page := s.catalogue(fmt.Sprintf("sort=priceAsc&size=1&page=%d", number))
		require.Len(t, page.Content, 1)
		assert.Equal(t, []any{fmt.Sprint("G", number), 600, int64(3), number == 2},
			[]any{*page.Content[0].Group, page.Content[0].Products, page.TotalElements, page.Last})
	}
	assert.Empty(t, s.catalogue("size=100&page=2147483647").Content)
}

func optionsAreUniqueInAGroup(t *testing.T, s shelf) {
	const knit = `"name": "니트", "price": 1000, "stock": 1, "group": "니트", `
	created := s.create(knit + `"options": {"색상": "남색", "사이즈": "M"}, "description": " 울 100%\r\n\r\n<b>손세탁</b>\u0007 "`)
	assert.Contains(t, created.Body.String(), `"options":{"색상":"남색","사이즈":"M"}`)
	first := webtest.Decode[product.Product](created, http.StatusCreated)
	assert.Equal(t, "울 100%\n\n<b>손세탁</b>", s.Product(first.ID).Description)

	s.create(knit+`"options": {"사이즈": "m", "색상": "남 색"}`).Refused(http.StatusConflict, "OPTIONS_TAKEN")
	second := s.add(knit + `"options": {"사이즈": "L"}`)
	taken := `{"options": {"사이즈": "M", "색상": "남색"}}`
	s.edit(second, taken).Refused(http.StatusConflict, "OPTIONS_TAKEN")
	require.Equal(t, http.StatusOK, s.edit(first.ID, `{"group": null, "options": null, "description": null}`).Code)
	assert.Equal(t, http.StatusOK, s.edit(second, taken).Code)
	assert.Empty(t, s.Product(first.ID).Description)
	for _, bad := range []string{`"options": {"사이즈": 95}`, `"options": {"사이즈": " "}`, `"options": "M"`, `"maxPerCustomer": 0`} {
		s.edit(second, "{"+bad+"}").Refused(http.StatusBadRequest, "VALIDATION_FAILED")
	}
}
