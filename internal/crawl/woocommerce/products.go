package woocommerce

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"slices"
	"strconv"
	"strings"

	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/money"
	"github.com/pabal-dev/pabal/internal/crawl/site"
	"github.com/pabal-dev/pabal/internal/crawl/source"
)

const maxMinorUnit = 18

// offer is what a product and a variation both have.
type offer struct {
	ID      int64
	InStock *bool `json:"is_in_stock"`
	Prices  *struct {
		Price     site.Scalar
		Regular   site.Scalar `json:"regular_price"`
		Currency  string      `json:"currency_code"`
		MinorUnit site.Scalar `json:"currency_minor_unit"`
	}
}

type product struct {
	offer
	Name, Permalink    string
	SKU                site.Scalar
	Images             []struct{ Src string }
	Brands, Categories []term
	Attributes         []attribute
	Variations         []variation
}

type term struct{ Name, Slug site.Scalar }

type attribute struct {
	Name  site.Scalar
	Terms []term
}

// variation is as its parent names it. A value is the slug of a term, or blank for "any".
type variation struct {
	ID         int64
	Attributes []struct{ Name, Value site.Scalar }
}

// ParseList reads a page of the Store API's products. Their options have labels, but no price or stock yet.
func ParseList(body []byte) (source.Page, error) {
	rows, err := site.SplitRows(body)
	if err != nil {
		return source.Page{}, fmt.Errorf("parse list: %w", err)
	}
	return site.PageOf(rows, readItem), nil
}

func readItem(row json.RawMessage) (catalog.Item, error) {
	p, err := site.DecodeRow[product](row)
	if p.ID <= 0 {
		return catalog.Item{}, cmp.Or(err, errors.New("id is missing"))
	}
	item := catalog.Item{
		ExternalID: strconv.FormatInt(p.ID, 10), Name: plain(p.Name), URL: site.WebLink(site.Tidy(p.Permalink)),
		SKU: plain(p.SKU), SoldOut: p.soldOut(), BrandName: p.brand(), Category: firstName(p.Categories),
		Images: []string{}, Options: []catalog.Option{},
	}
	if err != nil {
		return item, err
	}
	if item.Name == "" {
		return item, errors.New("name is blank")
	}
	if item.Price, item.NormalPrice, err = p.prices(); err != nil {
		return item, err
	}
	item.Currency = p.currency()
	for _, image := range p.Images {
		if link := site.WebLink(site.Tidy(image.Src)); link != "" {
			item.Images = append(item.Images, link)
		}
	}
	names, seen := p.termNames(), map[int64]bool{}
	for _, v := range p.Variations {
		if v.ID <= 0 || seen[v.ID] {
			return item, errors.New("a variation's id is missing or repeated")
		}
		seen[v.ID] = true
		item.Options = append(item.Options, catalog.Option{OptionNo: v.ID, Label: v.label(names)})
	}
	return item, nil
}

func (o offer) soldOut() *bool {
	if o.InStock == nil {
		return nil
	}
	return new(!*o.InStock)
}

func (o offer) currency() string {
	code := strings.ToUpper(o.Prices.Currency)
	if len(code) == 3 && strings.Trim(code, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == "" {
		return code
	}
	return ""
}

// prices never assumes the minor unit, which is the shop's own setting and not the currency's.
func (o offer) prices() (price, regular *money.Amount, err error) {
	if o.Prices == nil {
		return nil, nil, errors.New("prices is missing")
	}
	places, err := strconv.Atoi(string(o.Prices.MinorUnit))
	if err != nil || places < 0 || places > maxMinorUnit {
		return nil, nil, errors.New("currency_minor_unit is missing or malformed")
	}
	if price, err = readPrice(o.Prices.Price, places); err == nil {
		regular, err = readPrice(o.Prices.Regular, places)
	}
	return price, regular, err
}

func readPrice(minorUnits site.Scalar, places int) (*money.Amount, error) {
	if minorUnits == "" {
		return nil, nil
	}
	// With a fraction it may be in the ordinary unit already, and dividing would give a wrong price.
	amount, err := money.Parse(fmt.Sprintf("%se-%d", minorUnits, places))
	if err != nil || strings.Contains(string(minorUnits), ".") {
		return nil, fmt.Errorf("the price %.40q is not a whole number of minor units", minorUnits)
	}
	return amount.AsPrice(), nil
}

// brand falls back on an attribute, which is where shops kept it before WooCommerce had brands.
func (p product) brand() string {
	for _, a := range p.Attributes {
		if len(p.Brands) == 0 && len(a.Terms) == 1 && (strings.EqualFold(string(a.Name), "brand") || a.Name == "브랜드") {
			return firstName(a.Terms)
		}
	}
	return firstName(p.Brands)
}

// firstName goes by the alphabet, so that the shop's order cannot make a change.
func firstName(terms []term) string {
	if len(terms) == 0 {
		return ""
	}
	return plain(slices.MinFunc(terms, func(a, b term) int { return cmp.Compare(a.Name, b.Name) }).Name)
}

type termKey struct{ attribute, slug site.Scalar }

func (p product) termNames() map[termKey]site.Scalar {
	names := map[termKey]site.Scalar{}
	for _, a := range p.Attributes {
		for _, t := range a.Terms {
			names[termKey{a.Name, t.Slug}] = t.Name
		}
	}
	return names
}

func (v variation) label(names map[termKey]site.Scalar) string {
	var parts []string
	for _, a := range v.Attributes {
		if a.Value != "" {
			parts = append(parts, plain(cmp.Or(names[termKey{a.Name, a.Value}], a.Value)))
		}
	}
	return strings.Join(parts, catalog.LabelSeparator)
}

// plain undoes the HTML entities that WordPress puts in names.
func plain[T ~string](s T) string { return site.Tidy(html.UnescapeString(string(s))) }
