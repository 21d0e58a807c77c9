package shopify

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/money"
	"github.com/pabal-dev/pabal/internal/crawl/site"
	"github.com/pabal-dev/pabal/internal/crawl/source"
)

const (
	// noVariants is the title of the one variant that a product without any has.
	noVariants = "Default Title"
	// minModelCode keeps a prefix such as "TS-01" from matching strangers' products.
	minModelCode  = 6
	skuSeparators = "-_/. "
)

type product struct {
	ID       int64
	Title    string
	Handle   string
	Vendor   string
	Type     string `json:"product_type"`
	Variants []variant
	Images   []struct{ Src string }
}

type variant struct {
	ID        int64
	Title     site.Scalar
	SKU       site.Scalar
	Price     site.Scalar
	CompareAt site.Scalar `json:"compare_at_price"`
	Available *bool
}

// ParseList reads a page of /products.json. origin starts each item's URL, and may be "" if it is unknown. A reply
// that could pass for an empty shop without being one is an error.
func ParseList(body []byte, origin string, pricing source.Pricing) (source.Page, error) {
	var reply struct{ Products json.RawMessage }
	if json.Unmarshal(body, &reply) != nil {
		return source.Page{}, fmt.Errorf("parse list: %w: it is no JSON object", site.ErrWrongKind)
	}
	rows, err := site.SplitRows(reply.Products)
	if err != nil {
		return source.Page{}, fmt.Errorf("parse list: %w", err)
	}
	return site.PageOf(rows, func(row json.RawMessage) (catalog.Item, error) {
		item, err := readItem(row, origin)
		item.Currency, item.Rate = pricing.Currency, pricing.Rate
		return item, err
	}), nil
}

func readItem(row json.RawMessage, origin string) (catalog.Item, error) {
	p, err := site.DecodeRow[product](row)
	if p.ID <= 0 {
		return catalog.Item{}, cmp.Or(err, errors.New("id is missing"))
	}
	item := catalog.Item{
		ExternalID: strconv.FormatInt(p.ID, 10), Name: site.Tidy(p.Title), BrandName: site.Tidy(p.Vendor),
		Category: site.Tidy(p.Type), Images: []string{},
	}
	switch {
	case err != nil:
		return item, err
	case item.Name == "":
		return item, errors.New("title is blank")
	case len(p.Variants) == 0:
		return item, errors.New("variants is missing")
	}
	if origin != "" && p.Handle != "" {
		item.URL = site.WebLink(origin + "/products/" + url.PathEscape(p.Handle))
	}
	for _, image := range p.Images {
		if link := imageLink(image.Src); link != "" {
			item.Images = append(item.Images, link)
		}
	}
	item.SKU, item.ModelCode = codesOf(p.Variants)
	err = addVariants(&item, p.Variants)
	return item, err
}

// addVariants fails for any flaw, because a variant that was skipped would look like one that the shop withdrew.
func addVariants(item *catalog.Item, variants []variant) error {
	var cheapest int64
	seen := make(map[int64]bool, len(variants))
	for _, v := range variants {
		if v.ID <= 0 || seen[v.ID] {
			return errors.New("a variant's id is missing or repeated")
		}
		seen[v.ID] = true
		price, err := readPrice(v.Price)
		before, errBefore := readPrice(v.CompareAt)
		if err := cmp.Or(err, errBefore); err != nil {
			return fmt.Errorf("a price of variant %d: %w", v.ID, err)
		}
		option := catalog.Option{OptionNo: v.ID, Label: string(v.Title), Price: price}
		if v.Available != nil {
			option.SoldOut = new(!*v.Available)
		}
		item.Options = append(item.Options, option)
		// The id breaks a tie, so that the variants' order cannot move the normal price.
		if price != nil && (item.Price == nil || cmp.Or(price.Compare(*item.Price), cmp.Compare(v.ID, cheapest)) < 0) {
			item.Price, item.NormalPrice, cheapest = price, before, v.ID
		}
	}
	switch {
	case slices.ContainsFunc(variants, func(v variant) bool { return v.Available != nil && *v.Available }):
		item.SoldOut = new(false)
	case !slices.ContainsFunc(variants, func(v variant) bool { return v.Available == nil }):
		item.SoldOut = new(true)
	}
	if len(variants) == 1 && variants[0].Title == noVariants {
		item.Options = []catalog.Option{}
	}
	return nil
}

func readPrice(text site.Scalar) (*money.Amount, error) {
	if text == "" {
		return nil, nil
	}
	amount, err := money.Parse(string(text))
	return amount.AsPrice(), err
}

// codesOf returns the SKU that all variants share, or else the model code that their SKUs start with.
func codesOf(variants []variant) (sku, modelCode string) {
	first := string(variants[0].SKU)
	if !slices.ContainsFunc(variants, func(v variant) bool { return string(v.SKU) != first }) {
		return first, ""
	}
	shared := len(first)
	for _, v := range variants {
		same := 0
		for same < min(shared, len(v.SKU)) && v.SKU[same] == first[same] {
			same++
		}
		shared = same
	}
	code := strings.TrimRight(first[:max(0, strings.LastIndexAny(first[:shared], skuSeparators))], skuSeparators)
	if len(code) < minModelCode || !strings.ContainsAny(code, "0123456789") {
		return "", ""
	}
	return "", code
}

// imageLink drops the version, which moves whenever the product is saved.
func imageLink(src string) string {
	if src = site.Tidy(src); strings.HasPrefix(src, "//") {
		src = "https:" + src
	}
	link, query, _ := strings.Cut(src, "?")
	isVersion := func(p string) bool { return p == "" || strings.HasPrefix(p, "v=") }
	kept := slices.DeleteFunc(strings.Split(query, "&"), isVersion)
	if len(kept) > 0 {
		link += "?" + strings.Join(kept, "&")
	}
	return site.WebLink(link)
}
