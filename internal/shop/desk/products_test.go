package desk_test

import (
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/sitetest"
)

// products returns the store's products, oldest first.
func (w *world) products() []product.Product {
	all := webtest.Get[db.Page[product.Product]](w.Admin, "/api/v1/products?size=100&storeId="+w.storeID).Content
	slices.Reverse(all)
	return all
}

func TestAddingAndEditingAProduct(t *testing.T) {
	w := newWorld(t)
	at := w.home + "/products/new"
	cheap := w.ko.See(at).Submit(at, "name", "울 니트", "price", "50", "stock", "3", "description", "따뜻한\r\n니트",
		"category", "상의", "maxPerCustomer", "2", "status", "DRAFT", "sku", "KNIT")
	refusedAt(t, cheap, "price", "50", "100")
	form := cheap.Form(at)
	form.Submit("price", "39,000").OK()
	page := form.Submit("price", "39,000").OK()
	require.Len(t, w.products(), 2)
	id := path.Base(page.URL.Path)
	added := w.Product(id)
	assert.Equal(t, "따뜻한\n니트", added.Description)
	assert.Equal(t, event.Drafted, added.Status)
	assert.EqualValues(t, 2, *added.MaxPerCustomer)
	for _, query := range []string{"status=DRAFT", "q=knit", "stockBelow=5"} {
		assert.Regexp(t, "울 니트.*1–1 of 1", w.en.See(w.home+"/products?"+query).Text(), query)
	}

	w.asAdmin("PATCH /products/"+id, `{"price": 45000, "description": "새 설명", "status": "SELLING", "sku": "K"}`)
	page.Submit(page.URL.Path+"/edit", "name", "겨울 니트", "maxPerCustomer", "", "category", "").OK()
	edited := w.Product(id)
	assert.Equal(t, []string{"겨울 니트", "새 설명", "SELLING", "K"}, []string{edited.Name, edited.Description, string(edited.Status), *edited.SKU})
	assert.EqualValues(t, 45_000, edited.Price)
	assert.Nil(t, edited.MaxPerCustomer)
	assert.Nil(t, edited.Category)

	other := w.home + "/products/" + w.productID
	refusedAt(t, w.ko.See(other).Submit(other+"/edit", "sku", "K"), "sku", "K", "같은 SKU")
}

func TestAGridOfVariantsIsOneItem(t *testing.T) {
	w := newWorld(t)
	at := w.home + "/products/" + w.productID
	add := func(grid string) sitetest.Page {
		return w.ko.See(at).Submit(at+"/variants/add", "options", grid, "stock", "3")
	}
	refusedAt(t, add("S, M"), "options", "S, M", "한 줄에")
	huge := "a: 1,2,3,4,5 × b: 1,2,3,4,5 × c: 1,2,3,4,5"
	refusedAt(t, add(huge), "options", huge, "100개")
	add("용량: 90,100 × 색상: 남색, 30×40").OK()
	assert.Equal(t, "옵션 2개를 추가했습니다. 2개는 기존 상품을 그대로 씁니다.", add("용량: 100, 1,000ml").Notice())
	refusedAt(t, add("소재: 울"), "options", "소재: 울", "소재")
	assert.Equal(t, []string{
		"용량: 90, 색상: 남색", "용량: 90, 색상: 30×40", "용량: 100, 색상: 남색", "용량: 100, 색상: 30×40",
		"용량: 1,000ml, 색상: 남색", "용량: 1,000ml, 색상: 30×40",
	}, console.Map(w.products(), func(p product.Product) string { return p.Options.String() }))
	assert.Equal(t, 1, strings.Count(w.en.See(w.home+"/products").Text(), "모직 코트"))

	w.en.See(at).Submit(at+"/edit", "name", "겨울 코트", "price", "11000").OK()
	last := w.products()[5]
	assert.Equal(t, "겨울 코트", last.Name)
	assert.EqualValues(t, 10_000, last.Price)

	table, stock, price := w.ko.See(at).Form(at+"/variants"), "stock."+w.productID, "price."+last.ID
	w.paidOrder()
	refused := table.Submit(stock, "25", price, "1")
	refusedAt(t, refused, price, "1", "100")
	table.Submit(stock, "25", price, "1")
	refused.Submit(at+"/variants", price, "12,000", "sku."+last.ID, "BIG", "status."+last.ID, "DISCONTINUED").OK()
	assert.EqualValues(t, 23, w.Product(w.productID).Stock, "5 more, once, and the 2 that were sold stay sold")
	last = w.Product(last.ID)
	assert.EqualValues(t, 12_000, last.Price)
	assert.Equal(t, []string{"BIG", "DISCONTINUED"}, []string{*last.SKU, string(last.Status)})
}

func TestUploadingMovingAndDeletingPictures(t *testing.T) {
	w := newWorld(t)
	at := w.home + "/products/" + w.productID
	widths := func() []int {
		return console.Map(w.Product(w.productID).Pictures, func(p product.Picture) int { return p.Large.Width })
	}
	drawing := sitetest.File{Input: "pictures", Name: "drawing.svg", Content: "<svg></svg>"}
	p := w.ko.See(at).Form(at+"/pictures").Attach(pictureOf(t, 11), drawing, pictureOf(t, 12)).Submit()
	refusedAt(t, p, "pictures", "", "drawing.svg 파일을 올리지 못했습니다. JPEG, PNG, GIF, WebP 사진만")
	assert.Contains(t, p.Alerts(), "3장 중 2장")
	p = p.Form(at + "/pictures").Attach(pictureOf(t, 13)).Submit().OK()

	third := at + "/pictures/" + w.Product(w.productID).Pictures[2].ID
	for range 2 {
		p.Submit(third+"/move", "place", "1").OK()
		assert.Equal(t, []int{11, 13, 12}, widths())
	}
	yes(t, press(p.Form(third+"/delete")), "삭제할까요").OK()
	assert.Equal(t, []int{11, 12}, widths())
}

func TestAdjustingStock(t *testing.T) {
	w := newWorld(t)
	at := w.home + "/products/" + w.productID + "/stock"
	refused := w.ko.See(at).Submit(at, "delta", "-21", "reason", "파손")
	refusedAt(t, refused, "delta", "-21", "20개뿐")
	for range 2 {
		p := refused.Submit(at, "delta", "-2")
		assert.Equal(t, "현재 재고는 18개입니다.", p.Notice())
		assert.Regexp(t, "조정 파손 .* -2 재고 18개 최초 재고", part(p, "ledger"))
	}
}

func TestProductsGoOutAndComeBackAsASheet(t *testing.T) {
	w := newWorld(t)
	at := w.home + "/products/import"
	form := w.ko.See(at).Form(at)
	assert.Regexp(t, "2행.*100원 이상", form.Attach(sheetOf("sku,name,price,stock\nA,양말,5,1\n")).Submit().Alerts())

	exported := w.en.See("/seller/exports/products?format=csv&storeId=" + w.storeID).Body
	form = form.Attach(sheetOf(strings.Replace(exported, "모직 코트", "긴 코트", 1)))
	form.Submit("dryRun", "1").OK()
	assert.Equal(t, "모직 코트", w.Product(w.productID).Name)
	form.Submit().OK()
	assert.Equal(t, "긴 코트", w.Product(w.productID).Name)
}
