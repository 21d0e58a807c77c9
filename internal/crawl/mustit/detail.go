package mustit

import (
	"errors"
	"fmt"
	"strings"

	"github.com/pabal-dev/pabal/internal/crawl/catalog"
)

// ParseDetail reads the detail of that item. The order of modules and keys never matters.
//
// ProductInfoModule must be there, be readable, be of that item and say something of its price or
// stock. Any other module that is unreadable counts as absent, so that an odd shipping fee does
// not hide a move in price or stock.
func ParseDetail(body []byte, itemNo int64) (catalog.Detail, error) {
	reply, err := readObjectDocument(body)
	if err != nil {
		return catalog.Detail{}, fmt.Errorf("parse detail: %w", err)
	}
	byType := readModules(reply.array("moduleList"))
	if reply.err != nil {
		return catalog.Detail{}, fmt.Errorf("parse detail: %w", reply.err)
	}
	detail, err := readModule(byType["ProductInfoModule"], func(info *object) catalog.Detail {
		info.requireItem(itemNo)
		return readProductInfo(info)
	})
	if err == nil && detail.SellingPrice == nil && detail.Stock == nil && detail.SoldOut == nil {
		err = errors.New("it has none of sellingPrice, stock and isSoldOut")
	}
	if err != nil {
		return catalog.Detail{}, fmt.Errorf("parse detail: ProductInfoModule: %w", err)
	}

	about := readOptionalModule(byType["ProductDetailInfoModule"], readAbout)
	detail.Condition, detail.Origin, detail.Description = about.condition, about.origin, about.description
	detail.Images = readOptionalModule(byType["ProductBannersModule"], readImages)
	detail.Shipping = readOptionalModule(byType["ShippingModule"], readShipping)
	detail.Offers = readOffers(byType["CatalogModule"], itemNo)
	return detail, nil
}

func readProductInfo(info *object) catalog.Detail {
	return catalog.Detail{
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
	return new(strings.Join(parts, catalog.CategorySeparator))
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

func readShipping(module *object) *catalog.Shipping {
	shipping := readOptionalModule(readModules(module.array("items"))["SHIPPING"], func(o *object) catalog.Shipping {
		return catalog.Shipping{Type: o.text("shippingType"), Fee: o.amount("shippingFee"), FeeType: o.text("shippingFeeType")}
	})
	if shipping == (catalog.Shipping{}) {
		return nil
	}
	return &shipping
}
