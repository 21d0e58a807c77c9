package mustit

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/crawl/catalog"
)

const bareInfo = `{"type":"ProductInfoModule","data":{"itemNo":7,"stock":1}}`

func detailOf(modules ...string) []byte {
	return []byte(`{"moduleList":[` + strings.Join(modules, ",") + `]}`)
}

func moduleOf(moduleType, data string) string {
	return `{"type":"` + moduleType + `","data":` + data + `}`
}

func TestParseDetail(t *testing.T) {
	none, one := []catalog.Offer{}, new(int64(1))
	tests := map[string]struct {
		modules []string
		want    catalog.Detail
	}{
		"only the stock": {[]string{bareInfo}, catalog.Detail{Stock: one, Offers: none}},
		"product info": {
			[]string{moduleOf("ProductInfoModule", `{"itemNo":7,"sellerId":"moonlit","sellingPrice":900,"discountPrice":800,
				"stock":0,"isSoldOut":true,"headerCategory":"여성","largeCategory":null,"mediumCategory":"백팩"}`)},
			catalog.Detail{SellerLogin: "moonlit", SellingPrice: won(900), Stock: new(int64(0)), SoldOut: new(true), Category: new("여성 > 백팩"), Offers: none},
		},
		"blanks": {
			[]string{moduleOf("ProductInfoModule", `{"itemNo":7,"sellingPrice":"","stock":1,"isSoldOut":"","largeCategory":""}`)},
			catalog.Detail{Stock: one, Offers: none},
		},
		"data in an array, and a repeat": {
			[]string{moduleOf("ProductInfoModule", `[{"itemNo":7,"stock":1}]`), bareInfo}, catalog.Detail{Stock: one, Offers: none},
		},
		"side modules": {
			[]string{
				moduleOf("ProductBannersModule", `{"images":["b","a"]}`),
				moduleOf("ShippingModule", `{"items":[{"type":"GIFT","data":[]},
					{"type":"SHIPPING","data":{"shippingType":"DOMESTIC","shippingFee":0,"shippingFeeType":"FREE"}}]}`),
				moduleOf("ProductDetailInfoModule", `{"itemStatus":"새상품","originCountry":null,"descriptionMarkUp":"<p>a\u0000</p>"}`),
				bareInfo,
			},
			catalog.Detail{
				Images: []string{"b", "a"}, Shipping: &catalog.Shipping{Type: "DOMESTIC", Fee: new(int64(0)), FeeType: "FREE"},
				Condition: new("새상품"), Stock: one, Description: new("<p>a</p>"), Offers: none,
			},
		},
		"odd modules are unknown": {
			[]string{
				bareInfo, `5`, `null`, `{"type":[]}`, moduleOf("Novelty", `"x"`),
				moduleOf("CatalogModule", `{"NEW":{"items":7},"USED":[]}`), moduleOf("CatalogModule", `"x"`),
				moduleOf("ProductBannersModule", `{"images":["a"]}`), moduleOf("ProductBannersModule", `{"images":["b"]}`),
				moduleOf("ShippingModule", `{"items":[{"type":"SHIPPING","data":{"shippingType":"DOMESTIC","shippingFee":"착불"}}]}`),
				moduleOf("ProductDetailInfoModule", `null`),
			},
			catalog.Detail{Stock: one, Offers: none},
		},
		"offers": {
			[]string{bareInfo, moduleOf("CatalogModule", `{
				"NEW":{"items":[{"itemNo":7,"sellPrice":"1"},{"itemNo":1,"sellPrice":"ask"},{"itemNo":9,"sellPrice":"500"},null,
					{"itemNo":9,"sellPrice":"500"},{"sellPrice":"2"},
					{"itemNo":8,"sellerId":"rival","sellPrice":"500","shippingType":"국내배송","shippingFee":"무료"}]},
				"USED":{"items":[{"itemNo":20,"sellPrice":"300"}]}}`)},
			catalog.Detail{Stock: one, Offers: []catalog.Offer{
				{ItemNo: 20, Price: won(300), Condition: "USED"},
				{ItemNo: 8, SellerLogin: "rival", Price: won(500), Condition: "NEW", ShippingType: "국내배송", ShippingFee: "무료"},
				{ItemNo: 9, Price: won(500), Condition: "NEW"},
				{ItemNo: 1, Condition: "NEW"},
			}},
		},
	}
	for name, tt := range tests {
		t.Run(name, func(t *testing.T) {
			got, err := ParseDetail(detailOf(tt.modules...), 7)
			require.NoError(t, err)
			assert.Equal(t, tt.want, got)
		})
	}
}

func TestParseDetailNamesWhatIsWrong(t *testing.T) {
	info := func(data string) string { return string(detailOf(moduleOf("ProductInfoModule", data))) }
	for body, cause := range map[string]string{
		``:                                  "empty",
		`{}`:                                "ProductInfoModule: it is missing",
		`{"moduleList":{}}`:                 "moduleList is not an array",
		info(`null`):                        "ProductInfoModule: it is missing",
		info(`5`):                           "a number, not an object",
		info(`{}`):                          "itemNo is missing",
		info(`{"itemNo":"x"}`):              "itemNo is not",
		info(`{"itemNo":7,"stock":null}`):   "none of sellingPrice, stock and isSoldOut",
		info(`{"itemNo":8}`):                "of item 8, not of item 7",
		info(`{"itemNo":7,"stock":"many"}`): "stock is not",
		info(`{"itemNo":7,"isSoldOut":1}`):  "isSoldOut is not a boolean",
		info(`[{"itemNo":7,"stock":1},{"itemNo":7,"stock":2}]`): "comes twice",
	} {
		_, err := ParseDetail([]byte(body), 7)
		assert.ErrorContains(t, err, cause, body)
	}
}
