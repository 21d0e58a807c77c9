package mustit

import (
	"errors"
	"fmt"
	"strings"
)

// CategorySeparator stands between the levels of a category.
const CategorySeparator = " > "

// Detail is what an item's own page adds to its row in the list. Whatever is nil is unknown.
type Detail struct {
	SellerLogin  string // "" if the detail names none
	SellingPrice *int64 // before coupons
	Stock        *int64
	SoldOut      *bool
	Category     *string // as "여성 > 가방 > 백팩"; nil when no part is given
	Images       []string
	Shipping     *Shipping
	// These are nil when empty too.
	Condition, Origin, Description *string
	// Offers are those of other items, new and used, by price and then by number. Never nil.
	Offers []Offer
}

// Shipping is how an item ships. It leaves out what moves by itself, such as the average days.
type Shipping struct {
	_       struct{} `nullable:"true"` // for the API document: a product may have none
	Type    string   `json:"type"`
	Fee     *int64   `json:"fee"`
	FeeType string   `json:"feeType"`
}

// ParseDetail reads the detail of that item. The order of modules and keys never matters.
//
// ProductInfoModule must be there, be readable, be of that item and say something of its price or
// stock. Any other module that is unreadable counts as absent, so that an odd shipping fee does
// not hide a move in price or stock.
func ParseDetail(body []byte, itemNo int64) (Detail, error) {
	reply, err := readObjectDocument(body)
	if err != nil {
		return Detail{}, fmt.Errorf("parse detail: %w", err)
	}
	byType := readModules(reply.array("moduleList"))
	if reply.err != nil {
		return Detail{}, fmt.Errorf("parse detail: %w", reply.err)
	}
	detail, err := readModule(byType["ProductInfoModule"], func(info *object) Detail {
		info.requireItem(itemNo)
		return readProductInfo(info)
	})
	if err == nil && detail.SellingPrice == nil && detail.Stock == nil && detail.SoldOut == nil {
		err = errors.New("it has none of sellingPrice, stock and isSoldOut")
	}
	if err != nil {
		return Detail{}, fmt.Errorf("parse detail: ProductInfoModule: %w", err)
	}

	about := readOptionalModule(byType["ProductDetailInfoModule"], readAbout)
	detail.Condition, detail.Origin, detail.Description = about.condition, about.origin, about.description
	detail.Images = readOptionalModule(byType["ProductBannersModule"], readImages)
	detail.Shipping = readOptionalModule(byType["ShippingModule"], readShipping)
	detail.Offers = readOffers(byType["CatalogModule"], itemNo)
	return detail, nil
}

func readProductInfo(info *object) Detail {
	return Detail{
		SellerLogin:  info.label("sellerId"),
		SellingPrice: info.price("sellingPrice"),
		Stock:        info.amount("stock"),
		SoldOut:      info.flag("isSoldOut"),
		Category:     readCategory(info),
	}
}

func readCategory(info *object) *string {
	var parts []string
	for _, level := range []string{"headerCategory", "largeCategory", "mediumCategory"} {
		if part := info.text(level); part != "" {
			parts = append(parts, part)
		}
	}
	if len(parts) == 0 {
		return nil
	}
	return new(strings.Join(parts, CategorySeparator))
}

type about struct{ condition, origin, description *string }

func readAbout(module *object) about {
	return about{
		condition:   module.textOrNil("itemStatus"),
		origin:      module.textOrNil("originCountry"),
		description: module.textOrNil("descriptionMarkUp"),
	}
}

func readImages(module *object) []string { return module.texts("images") }

func readShipping(module *object) *Shipping {
	shipping := readOptionalModule(readModules(module.array("items"))["SHIPPING"], func(o *object) Shipping {
		return Shipping{Type: o.text("shippingType"), Fee: o.amount("shippingFee"), FeeType: o.text("shippingFeeType")}
	})
	if shipping == (Shipping{}) {
		return nil
	}
	return &shipping
}
