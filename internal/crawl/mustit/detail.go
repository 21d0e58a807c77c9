package mustit

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/money"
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
	detail.Condition, detail.Origin, detail.Description = about.Condition, about.Origin, about.Description
	detail.Images = readOptionalModule(byType["ProductBannersModule"], readImages)
	detail.Shipping = readOptionalModule(byType["ShippingModule"], readShipping)
	detail.Offers = readOffers(byType["CatalogModule"], itemNo)
	return detail, nil
}

func readProductInfo(info *object) catalog.Detail {
	return catalog.Detail{
		SellerLogin:   info.label("sellerId"),
		SellingPrice:  info.price("sellingPrice"),
		Stock:         info.amount("stock"),
		SoldOut:       info.flag("isSoldOut"),
		Category:      readCategory(info),
		CatalogID:     optional(info).id("catalogId"),
		BrandInKorean: optional(info).text("brandNameKr"),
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

func readAbout(module *object) catalog.Detail {
	return catalog.Detail{
		Condition:   module.textOrNil("itemStatus"),
		Origin:      module.textOrNil("originCountry"),
		Description: module.textOrNil("descriptionMarkUp"),
	}
}

func readImages(module *object) []string { return module.texts("images") }

func readShipping(module *object) *catalog.Shipping {
	shipping := readOptionalModule(readModules(module.array("items"))["SHIPPING"], func(o *object) catalog.Shipping {
		return catalog.Shipping{
			Type: o.text("shippingType"), Fee: o.amount("shippingFee"), FeeType: o.text("shippingFeeType"),
		}
	})
	if shipping == (catalog.Shipping{}) {
		return nil
	}
	return &shipping
}

var errNoModule = errors.New("it is missing")

// modules holds the data of a list of {type, data}, by type.
type modules map[string][]json.RawMessage

// readModules skips entries that have no type or no data. Data that is an array counts as one
// module for each element.
func readModules(entries []json.RawMessage) modules {
	byType := modules{}
	for _, entry := range entries {
		module := readObject(entry)
		moduleType, data := module.text("type"), module.fields["data"]
		if moduleType == "" || isBlank(data) {
			continue
		}
		elements := elementsOf(data)
		if elements == nil {
			elements = []json.RawMessage{data}
		}
		byType[moduleType] = append(byType[moduleType], elements...)
	}
	return byType
}

// readModule reads a module that is expected once. Copies must agree, since choosing one would
// let their order decide the result. With an error it returns T's zero value.
func readModule[T any](copies []json.RawMessage, read func(*object) T) (T, error) {
	var agreed, zero T
	if len(copies) == 0 {
		return zero, errNoModule
	}
	for i, data := range copies {
		o := readObject(data)
		value := read(o)
		if o.err != nil {
			return zero, o.err
		}
		if i > 0 && !reflect.DeepEqual(value, agreed) {
			return zero, errors.New("it comes twice, with different data")
		}
		agreed = value
	}
	return agreed, nil
}

// readOptionalModule takes a module that is absent or unreadable as unknown: T's zero value.
func readOptionalModule[T any](copies []json.RawMessage, read func(*object) T) T {
	value, _ := readModule(copies, read)
	return value
}

// readOffers takes what it can from the catalogs: an offer needs only a readable number. Each item
// comes once, and offers of unknown price come last.
func readOffers(catalogs []json.RawMessage, ownItemNo int64) []catalog.Offer {
	offers := []catalog.Offer{}
	for _, data := range catalogs {
		byCondition := readObject(data)
		for _, condition := range []string{"NEW", "USED"} {
			for _, row := range readObject(byCondition.fields[condition]).array("items") {
				offers = append(offers, readOffer(readObject(row), condition))
			}
		}
	}
	slices.SortFunc(offers, compareOffers)

	skip := map[int64]bool{0: true, ownItemNo: true}
	kept := offers[:0]
	for _, offer := range offers {
		if !skip[offer.ItemNo] {
			skip[offer.ItemNo] = true
			kept = append(kept, offer)
		}
	}
	return kept
}

func readOffer(row *object, condition string) catalog.Offer {
	return catalog.Offer{
		ItemNo:       row.itemNo(),
		SellerLogin:  row.label("sellerId"),
		Price:        row.price("sellPrice"),
		Condition:    condition,
		ShippingType: row.text("shippingType"),
		ShippingFee:  row.label("shippingFee"),
	}
}

// comparePrices puts an unknown price last.
func comparePrices(a, b *money.Amount) int {
	switch {
	case a == b:
		return 0
	case a == nil:
		return 1
	case b == nil:
		return -1
	}
	return a.Compare(*b)
}

// compareOffers breaks every tie, so that the site's order cannot decide which repeat is kept.
func compareOffers(a, b catalog.Offer) int {
	return cmp.Or(
		comparePrices(a.Price, b.Price),
		cmp.Compare(a.ItemNo, b.ItemNo),
		cmp.Compare(a.Condition, b.Condition),
		cmp.Compare(a.SellerLogin, b.SellerLogin),
		cmp.Compare(a.ShippingType, b.ShippingType),
		cmp.Compare(a.ShippingFee, b.ShippingFee),
	)
}
