package mustitbox

import "strconv"

// rivalSpacing keeps the numbers of rivals' items clear of the site's own.
const rivalSpacing = 100_000_000

type catalog struct {
	New  offerGroup `json:"NEW"`
	Used offerGroup `json:"USED"`
}

type offerGroup struct {
	Count int     `json:"count"`
	Items []offer `json:"items"`
}

type offer struct {
	ItemNo       int64  `json:"itemNo"`
	SellerID     string `json:"sellerId"`
	SellPrice    string `json:"sellPrice"`
	UsedStatus   string `json:"usedStatus"`
	ShippingType string `json:"shippingType"`
	ShippingFee  string `json:"shippingFee"`
	IsFocusItem  bool   `json:"isFocusItem"`
}

// catalogOf compares the item's own offer with two new ones and a used one. The rivals price
// from the item as it was invented, so that they hold still when it changes.
func catalogOf(e *encoder, l listing) catalog {
	firstPrice := invent(l.login, l.ItemNo).Price
	rival := func(nth int64, login string, percent int64) offer {
		return newOffer(l.ItemNo+nth*rivalSpacing, login, percentOf(firstPrice, percent), 0)
	}
	own := newOffer(l.ItemNo, l.login, l.Price, l.ShippingFee)
	own.IsFocusItem = true
	used := rival(3, "second-moon", 60)
	used.UsedStatus = "A"

	unused := reorder(e, []offer{own, rival(1, "velvet-attic", 96+l.ItemNo%9), rival(2, "harbor-lux", 115)})
	return catalog{New: offerGroup{len(unused), unused}, Used: offerGroup{1, []offer{used}}}
}

func newOffer(itemNo int64, login string, price, shippingFee int64) offer {
	o := offer{ItemNo: itemNo, SellerID: login, SellPrice: strconv.FormatInt(price, 10), ShippingType: "국내배송", ShippingFee: "무료"}
	if shippingFee != 0 {
		o.ShippingFee = withCommas(shippingFee) + "원"
	}
	return o
}
