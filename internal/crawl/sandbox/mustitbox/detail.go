package mustitbox

import (
	"cmp"
	"fmt"
	"net/http"
	"strconv"
)

// rivalSpacing keeps the numbers of rivals' items clear of the site's own.
const rivalSpacing = 100_000_000

func module(moduleType string, data any) object { return object{"type": moduleType, "data": data} }

func (s *Site) serveDetail(w http.ResponseWriter, _ *http.Request, req Request) {
	l, ok := s.lookUp(req.ItemNo)
	if !ok {
		writeStatus(w, http.StatusNotFound)
		return
	}
	l.login = cmp.Or(l.DetailSeller, l.login)

	e := s.newEncoder()
	margin := module("VerticalMargin", object{"lineHeight": 12, "backgroundColor": "#F4F4F4"})
	modules := []object{
		module("ProductBannersModule", object{"images": l.Images}),
		module("ProductInfoModule", infoOf(l)),
		margin,
		module("PurchaseBenefitModule", object{"title": "혜택", "items": []object{module("REWARD", object{"point": 500})}}),
		module("ShippingModule", object{"title": "배송", "items": []object{module("SHIPPING", shippingOf(l))}}),
		module("CatalogModule", offersOf(e, l)),
		module("PromotionBannerModule", []object{{"imageUrl": "https://images.example/sale.jpeg", "landingUrl": ""}}),
		module("TabListModule", []object{{"type": "DETAIL", "title": "상세"}, {"type": "REVIEW", "title": "후기", "count": 0}}),
		module("ProductDetailInfoModule", aboutOf(l)),
		margin,
	}
	e.send(w, object{"moduleList": reorder(e, modules), "nextApiUrl": fmt.Sprintf("/v1/item/%d/detail/bottom", l.ItemNo)})
}

func infoOf(l listing) object {
	var catalogID *int64
	if l.CatalogID != 0 {
		catalogID = &l.CatalogID
	}
	return object{
		"catalogId":      catalogID,
		"brandNameKr":    l.BrandInKorean,
		"sellerId":       l.login,
		"itemNo":         l.ItemNo,
		"itemName":       l.Name,
		"brandName":      l.Brand,
		"headerCategory": l.headerCategory,
		"largeCategory":  l.largeCategory,
		"mediumCategory": l.Category,
		"normalPrice":    l.NormalPrice,
		"discountRate":   discountRate(l.Item),
		"sellingPrice":   l.SellingPrice,
		"discountPrice":  l.Price,
		"isSoldOut":      l.SoldOut,
		"stock":          l.Stock,
	}
}

func aboutOf(l listing) object {
	status := "새상품"
	if l.Used {
		status = "중고상품"
	}
	return object{"itemNo": l.ItemNo, "itemStatus": status, "originCountry": l.Origin, "descriptionMarkUp": l.Description}
}

func shippingOf(l listing) object {
	feeType := "FREE"
	if l.ShippingFee != 0 {
		feeType = "PREPAID"
	}
	return object{
		"shippingType": "DOMESTIC", "shippingFee": l.ShippingFee, "shippingFeeType": feeType,
		"averageDeliveryDay": object{"text": "보통 2일 걸립니다"},
	}
}

// offersOf compares the item's own offer with two new ones and a used one. The rivals' prices follow
// the item's first price, so that they hold still when it changes.
func offersOf(e *encoder, l listing) object {
	firstPrice := invent(l.login, l.ItemNo).Price
	rival := func(nth int64, login string, percent int64) object {
		return newOffer(l.ItemNo+nth*rivalSpacing, login, percentOf(firstPrice, percent), 0)
	}
	own := newOffer(l.ItemNo, l.login, l.Price, l.ShippingFee)
	own["isFocusItem"] = true
	used := rival(3, "second-moon", 60)
	used["usedStatus"] = "A"

	unused := reorder(e, []object{own, rival(1, "velvet-attic", 96+l.ItemNo%9), rival(2, "harbor-lux", 115)})
	return object{"NEW": object{"count": len(unused), "items": unused}, "USED": object{"count": 1, "items": []object{used}}}
}

func newOffer(itemNo int64, login string, price, shippingFee int64) object {
	fee := "무료"
	if shippingFee != 0 {
		fee = withCommas(shippingFee) + "원"
	}
	return object{
		"itemNo": itemNo, "sellerId": login, "sellPrice": strconv.FormatInt(price, 10), "usedStatus": "",
		"shippingType": "국내배송", "shippingFee": fee, "isFocusItem": false,
	}
}

func (s *Site) serveOptions(w http.ResponseWriter, _ *http.Request, req Request) {
	l, ok := s.lookUp(req.ItemNo)
	if !ok {
		writeStatus(w, http.StatusNotFound)
		return
	}
	rows := make([]object, len(l.Options))
	for i, o := range l.Options {
		rows[i] = object{
			"optionNo": o.OptionNo, "itemNo": l.ItemNo, "color": o.Color, "size": o.Size,
			"shippingType": "NONE", "stock": o.Stock, "sizeGuide": "",
		}
	}
	e := s.newEncoder()
	e.send(w, reorder(e, rows))
}
