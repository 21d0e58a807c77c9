package crawler

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
)

func digestOf(text string) string { return fmt.Sprintf(`"sha256:%x"`, sha256.Sum256([]byte(text))) }

func TestEachFieldThatMovesIsOneChange(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.openShop("shop", 1)
		s.update(0, func(it *mustitbox.Item) {
			*it = mustitbox.Item{
				Name: "가방", Brand: "Acme", Images: []string{"a.jpg"}, Price: 1_047_600, NormalPrice: 2_000_000, SellingPrice: 1_100_000,
				Stock: 3, Category: "백팩", Description: "<p>old</p>", Options: []mustitbox.Option{{OptionNo: 5_000_000_001, Stock: 3}},
			}
		})
		s.crawl()
		upper := strings.TrimSuffix(*s.product(0).Category, "백팩")

		type item = mustitbox.Item
		for _, c := range []struct {
			change  func(*item)
			kind    catalog.ChangeType
			field   string
			was, is any
		}{
			// The sandbox repeats the list's prices, name, brand and images in the detail, as the site does.
			{func(it *item) { it.Price = 999_000 }, "PRICE", "price", 1_047_600, 999_000},
			{func(it *item) { it.NormalPrice = 3_000_000_000 }, "PRICE", "normalPrice", 2_000_000, 3_000_000_000},
			{func(it *item) { it.SellingPrice = 1_000_000 }, "PRICE", "sellingPrice", 1_100_000, 1_000_000},
			{func(it *item) { it.Stock = 0 }, "STOCK", "stock", 3, 0},
			{func(it *item) { it.Options[0].Stock = 0 }, "STOCK", "options.5000000001.stock", 3, 0},
			{func(it *item) { it.Options = append(it.Options, mustitbox.Option{OptionNo: 7, Stock: 2}) }, "STOCK", "options.7.stock", "null", 2},
			{func(it *item) { it.Options = it.Options[1:] }, "STOCK", "options.5000000001.stock", 0, "null"},
			{func(it *item) { it.SoldOut = true }, "SOLD_OUT", "soldOut", false, true},
			{func(it *item) { it.SoldOut = false }, "RESTOCKED", "soldOut", true, false},
			{func(it *item) { it.Name = "새 가방 👜" }, "INFO", "name", `"가방"`, `"새 가방 👜"`},
			{func(it *item) { it.Brand = "ACME" }, "INFO", "brandName", `"Acme"`, `"ACME"`},
			{func(it *item) { it.Images = []string{"b.jpg", "a.jpg"} }, "INFO", "images", `["a.jpg"]`, `["b.jpg","a.jpg"]`},
			{func(it *item) { it.Category = "토트백" }, "INFO", "category", jsonOf(upper + "백팩"), jsonOf(upper + "토트백")},
			{
				func(it *item) { it.ShippingFee = 3000 }, "INFO", "shipping",
				`{"type":"DOMESTIC","fee":0,"feeType":"FREE"}`, `{"type":"DOMESTIC","fee":3000,"feeType":"PREPAID"}`,
			},
			{func(it *item) { it.Description = "<p>new</p>" }, "INFO", "description", digestOf("<p>old</p>"), digestOf("<p>new</p>")},
		} {
			s.update(0, c.change)
			w.clock.Advance(time.Minute)
			run := s.crawlFully()
			assert.Equal(t, []string{moved(s.itemNo(0), c.kind, c.field, c.was, c.is)}, w.changesOf(run))
			assert.Equal(t, 1, run.Changes, c.field)
			assert.Equal(t, w.clock.Now(), s.product(0).UpdatedAt, c.field)
		}
	})
}

func TestANewItemIsOneChange(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.knownShop("shop", 1)
		added := w.site.AddItem("shop")
		assert.Equal(t, []string{moved(added.ItemNo, "NEW", "status", "null", `"LISTED"`)}, w.changesOf(s.crawl()))
		assert.Equal(t, &added.Stock, s.products()[0].Stock)
		assert.Len(t, s.products()[0].Options, len(added.Options))
	})
}

// answerDetail gives every detail only a ProductInfoModule, with these fields.
func (s *shop) answerDetail(info object) {
	info["itemNo"] = s.itemNo(0)
	body := jsonOf(object{"moduleList": []object{{"type": "ProductInfoModule", "data": info}}})
	s.w.site.Inject(mustitbox.Fault{Kind: mustitbox.Detail, Reply: mustitbox.Body(body)})
}

func TestTheDetailsDiscountPriceIsNoChange(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.knownShop("shop", 1)
		s.answerDetail(object{"discountPrice": 1, "normalPrice": 2, "sellingPrice": s.items[0].SellingPrice})

		run := s.crawlFully()
		assert.Equal(t, RunSuccess, run.Status)
		assert.Empty(t, w.changesOf(run))
		assert.Equal(t, won(s.items[0].Price), s.product(0).Price)
		assert.Equal(t, won(s.items[0].NormalPrice), s.product(0).NormalPrice)
	})
}

func TestAnUnknownValueIsNullAndLearningOrMissingItIsNoChange(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.openShop("shop", 1)
		item := s.items[0]
		withhold := func() {
			s.update(0, func(it *mustitbox.Item) {
				it.ListJSON = jsonOf(object{"itemNo": it.ItemNo, "name": it.Name, "brandName": it.Brand, "imageUrlList": it.Images, "price": ""})
			})
			s.answerDetail(object{"stock": nil, "isSoldOut": item.SoldOut})
			w.fail(mustitbox.Options, http.StatusNotFound)
		}
		withhold()
		s.crawl()
		product := data[object](w.get("/products/%d", item.ItemNo), http.StatusOK)
		for _, field := range []string{"price", "normalPrice", "sellingPrice", "stock", "options", "category", "shipping", "description"} {
			require.Contains(t, product, field)
			assert.Nil(t, product[field], field)
		}

		s.update(0, func(it *mustitbox.Item) { it.ListJSON = "" })
		w.site.ClearFaults()
		assert.Empty(t, w.changesOf(s.crawlFully()))
		known := s.product(0)
		assert.Equal(t, []any{won(item.Price), won(item.SellingPrice), &item.Stock}, []any{known.Price, known.SellingPrice, known.Stock})

		withhold()
		assert.Empty(t, w.changesOf(s.crawlFully()))
		known.Offers, known.OptionsCheckedAt = s.product(0).Offers, nil
		assert.Equal(t, known, s.product(0))
	})
}

// Whole, such a value would be over the limit of an event, and no run could store its page.
func TestAHugeValueChangesAsADigest(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.knownShop("shop", 1)
		huge := strings.Repeat("x", 1<<20)
		s.update(0, func(it *mustitbox.Item) { it.Name = huge })

		run := s.crawl()
		require.Equal(t, RunSuccess, run.Status)
		assert.Equal(t, []string{moved(s.itemNo(0), "INFO", "name", jsonOf(s.items[0].Name), digestOf(jsonOf(huge)))}, w.changesOf(run))
		assert.Len(t, s.product(0).Name, len(huge))
	})
}
