package mustitbox

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
)

type detailReply struct {
	Modules    []module `json:"moduleList"`
	NextAPIURL string   `json:"nextApiUrl"`
}

type module struct {
	Type string          `json:"type"`
	Data json.RawMessage `json:"data"`
}

type banners struct {
	Images []string `json:"images"`
}

type productInfo struct {
	SellerID       string `json:"sellerId"`
	ItemNo         int64  `json:"itemNo"`
	ItemName       string `json:"itemName"`
	BrandName      string `json:"brandName"`
	HeaderCategory string `json:"headerCategory"`
	LargeCategory  string `json:"largeCategory"`
	MediumCategory string `json:"mediumCategory"`
	NormalPrice    int64  `json:"normalPrice"`
	DiscountRate   int64  `json:"discountRate"`
	SellingPrice   int64  `json:"sellingPrice"`
	DiscountPrice  int64  `json:"discountPrice"`
	IsSoldOut      bool   `json:"isSoldOut"`
	Stock          int64  `json:"stock"`
}

type section struct {
	Title string   `json:"title"`
	Items []module `json:"items"`
}

type shipping struct {
	Type            string          `json:"shippingType"`
	Fee             int64           `json:"shippingFee"`
	FeeType         string          `json:"shippingFeeType"`
	AverageDelivery json.RawMessage `json:"averageDeliveryDay"`
}

type detailInfo struct {
	ItemNo      int64  `json:"itemNo"`
	Status      string `json:"itemStatus"`
	Origin      string `json:"originCountry"`
	Description string `json:"descriptionMarkUp"`
}

func (s *Site) serveDetail(w http.ResponseWriter, _ *http.Request, req Request) {
	l, ok := s.lookUp(req.ItemNo)
	if !ok {
		writeStatus(w, http.StatusNotFound)
		return
	}
	l.login = cmp.Or(l.DetailSeller, l.login)

	e := s.newEncoder()
	margin := module{"VerticalMargin", json.RawMessage(`{"lineHeight":12,"backgroundColor":"#F4F4F4"}`)}
	modules := []module{
		{"ProductBannersModule", encode(e, banners{l.Images})},
		{"ProductInfoModule", encode(e, infoOf(l))},
		margin,
		{"PurchaseBenefitModule", json.RawMessage(`{"title":"혜택","items":[{"type":"REWARD","data":{"point":500}}]}`)},
		{"ShippingModule", encode(e, section{"배송", []module{{"SHIPPING", encode(e, shippingOf(l))}}})},
		{"CatalogModule", encode(e, catalogOf(e, l))},
		{"PromotionBannerModule", json.RawMessage(`[{"imageUrl":"https://images.example/sale.jpeg","landingUrl":""}]`)},
		{"TabListModule", json.RawMessage(`[{"type":"DETAIL","title":"상세"},{"type":"REVIEW","title":"후기","count":0}]`)},
		{"ProductDetailInfoModule", encode(e, detailInfo{l.ItemNo, conditionOf(l), l.Origin, l.Description})},
		margin,
	}
	e.send(w, encode(e, detailReply{reorder(e, modules), fmt.Sprintf("/v1/item/%d/detail/bottom", l.ItemNo)}))
}

func infoOf(l listing) productInfo {
	return productInfo{
		SellerID:       l.login,
		ItemNo:         l.ItemNo,
		ItemName:       l.Name,
		BrandName:      l.Brand,
		HeaderCategory: l.headerCategory,
		LargeCategory:  l.largeCategory,
		MediumCategory: l.Category,
		NormalPrice:    l.NormalPrice,
		DiscountRate:   discountRate(l.Item),
		SellingPrice:   l.SellingPrice,
		DiscountPrice:  l.Price,
		IsSoldOut:      l.SoldOut,
		Stock:          l.Stock,
	}
}

func conditionOf(l listing) string {
	if l.Used {
		return "중고상품"
	}
	return "새상품"
}

func shippingOf(l listing) shipping {
	feeType := "FREE"
	if l.ShippingFee != 0 {
		feeType = "PREPAID"
	}
	return shipping{"DOMESTIC", l.ShippingFee, feeType, json.RawMessage(`{"text":"보통 2일 걸립니다"}`)}
}
