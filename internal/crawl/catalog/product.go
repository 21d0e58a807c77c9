package catalog

import (
	"cmp"
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/money"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

// ProductStatus says whether the seller's list shows an item.
type ProductStatus string

// The statuses of a product.
const (
	Listed   ProductStatus = "LISTED"
	Delisted ProductStatus = "DELISTED"
)

// Product is the copy of one item. Each field has one source, or changes would be invented or
// doubled. A value that the site has never given is null; one that it stops giving is kept until
// two runs agree that it is gone.
type Product struct {
	ItemNo       int64         `json:"itemNo"`
	SellerID     int64         `json:"sellerId"`
	Name         string        `json:"name"`
	BrandName    *string       `json:"brandName"`
	Price        *money.Amount `json:"price" nullable:"true" doc:"What a buyer pays; with variants, the lowest. On MustIt it is after coupons."`
	NormalPrice  *money.Amount `json:"normalPrice" nullable:"true" doc:"From the list."`
	SellingPrice *money.Amount `json:"sellingPrice" nullable:"true" doc:"Before coupons, from the detail."`
	Stock        *int64        `json:"stock"`
	SoldOut      *bool         `json:"soldOut"`
	Status       ProductStatus `json:"status" enum:"LISTED,DELISTED"`
	Options      []Option      `json:"options" doc:"null until they have been fetched."`

	Category     *string   `json:"category"`
	Condition    *string   `json:"condition"`
	Origin       *string   `json:"origin"`
	Shipping     *Shipping `json:"shipping"`
	Images       []string  `json:"images" doc:"From the list."`
	DetailImages []string  `json:"detailImages"`
	Offers       []Offer   `json:"offers" doc:"Other offers of the same item; null until the detail has been fetched."`
	Description  *string   `json:"description" doc:"The seller's own HTML: treat it as untrusted."`

	CreatedAt        time.Time  `json:"createdAt"`
	UpdatedAt        time.Time  `json:"updatedAt" doc:"When a stored value last changed or was first learnt. /changes has the changes themselves."`
	DetailCheckedAt  *time.Time `json:"detailCheckedAt" doc:"null while a fetch is due."`
	OptionsCheckedAt *time.Time `json:"optionsCheckedAt"`

	URL        *string `json:"url"`
	ExternalID string  `json:"externalId" doc:"The shop's own id of the product."`
	Currency   *string `json:"currency" doc:"ISO 4217; null if the shop does not say."`
	GTIN       *string `json:"gtin"`
	SKU        *string `json:"sku"`

	// ReadAt is when its own detail or page was last read. Unlike DetailCheckedAt, it stays while a fetch is due.
	ReadAt *time.Time `json:"-"`

	modelCode *string
	catalogID *int64
	// rate is the one by which the shop had converted the stored prices.
	rate *string
	// selectors are those that the stored values were read with.
	selectors *string
	// matchKeys are its rows in crawl_match_keys. They are nil until they have been worked out.
	matchKeys []string
	// rebasedAt tells the audit that a price has moved since the changes up to then, with no change of its own.
	rebasedAt *time.Time

	// absences and lastKnown are by field: the known values that the site has stopped giving, and the
	// last value of those that have become null.
	absences  map[string]absence
	lastKnown map[string]json.RawMessage
	// optionsRenumberedAt tells the audit that the changes up to then name options by other numbers.
	optionsRenumberedAt *time.Time
}

// applyItem copies an item's fields and returns what moved.
func (p *Product) applyItem(item Item, now time.Time) []Change {
	earlier, before := *p, p.itemValues(item)
	p.copyItem(item)
	var ofOptions []Change
	if item.Options != nil {
		ofOptions = p.applyOptions(item.Options, false, now)
		p.followVariants()
	}
	all := append(p.changesSince(before, p.itemValues(item)), ofOptions...)
	reported := slices.DeleteFunc(slices.Clone(all), func(c Change) bool { return p.isEcho(c, &earlier, item.Rate) })
	if len(reported) < len(all) {
		p.rebasedAt = &now
	}
	if p.Currency != nil && earlier.Currency != nil && *p.Currency != *earlier.Currency {
		p.rebasedAt, p.lastKnown, p.rate = &now, nil, nil
	}
	// A rate that has moved no price is not kept, which spares a write of every product at every new rate.
	if p.rate == nil || slices.ContainsFunc(all, func(c Change) bool { return c.Type == PriceChange }) {
		p.rate = db.NullIfZero(item.Rate)
	}
	return reported
}

func (p *Product) copyItem(item Item) {
	keep := func(known **string, given string) { *known = cmp.Or(db.NullIfZero(given), *known) }
	if item.Currency != "" && p.Currency != nil && item.Currency != *p.Currency {
		p.forgetPrices() // or one that this reply lacks would be read in the new currency
	}
	p.selectors = db.NullIfZero(item.Selectors)
	p.Status, p.Name, p.ExternalID = Listed, item.Name, cmp.Or(item.ExternalID, p.ExternalID)
	keep(&p.BrandName, item.BrandName)
	keep(&p.URL, item.URL)
	keep(&p.Currency, item.Currency)
	keep(&p.GTIN, item.GTIN)
	keep(&p.SKU, item.SKU)
	keep(&p.modelCode, item.ModelCode)
	p.Price, p.NormalPrice = cmp.Or(item.Price, p.Price), cmp.Or(item.NormalPrice, p.NormalPrice)
	p.Images = mergeImages(item.Images, p.Images)
	if item.Options != nil {
		p.SoldOut, p.Category = cmp.Or(item.SoldOut, p.SoldOut), mergeCategory(db.NullIfZero(item.Category), p.Category)
	}
}

func (p *Product) forgetPrices() {
	p.Price, p.NormalPrice, p.Options = nil, nil, slices.Clone(p.Options)
	for i := range p.Options {
		p.Options[i].Price = nil
	}
}

func (p *Product) delist() []Change {
	before := p.listValues()
	p.Status = Delisted
	return changesBetween(p.ItemNo, before, p.listValues())
}

// applyDetail copies the detail's fields and returns what moved.
func (p *Product) applyDetail(d Detail) []Change {
	before := p.detailValues()
	p.copyDetail(d)
	return p.changesSince(before, p.detailValues())
}

func (p *Product) copyDetail(d Detail) {
	p.SellingPrice = cmp.Or(d.SellingPrice, p.SellingPrice)
	p.Stock, p.SoldOut = cmp.Or(d.Stock, p.Stock), cmp.Or(d.SoldOut, p.SoldOut)
	p.Condition, p.Origin = cmp.Or(d.Condition, p.Condition), cmp.Or(d.Origin, p.Origin)
	p.Description = cmp.Or(d.Description, p.Description)
	p.Category, p.Shipping = mergeCategory(d.Category, p.Category), mergeShipping(d.Shipping, p.Shipping)
	p.DetailImages = mergeImages(d.Images, p.DetailImages)
	p.Offers, p.catalogID = append([]Offer{}, d.Offers...), cmp.Or(db.NullIfZero(d.CatalogID), p.catalogID)
}

// clone returns a copy that later merges into p do not affect.
func (p *Product) clone() Product {
	c := *p
	c.absences, c.lastKnown = maps.Clone(p.absences), maps.Clone(p.lastKnown)
	return c
}

// hasValuesOf compares two products, and ignores the tracker's own bookkeeping.
func (p *Product) hasValuesOf(other Product) bool {
	other.DetailCheckedAt, other.OptionsCheckedAt = p.DetailCheckedAt, p.OptionsCheckedAt
	other.absences, other.lastKnown, other.optionsRenumberedAt = p.absences, p.lastKnown, p.optionsRenumberedAt
	other.ReadAt, other.matchKeys, other.rebasedAt = p.ReadAt, p.matchKeys, p.rebasedAt
	return reflect.DeepEqual(*p, other)
}

// listsAs compares just what the list says of two products. A move in that makes their details due.
func (p *Product) listsAs(other Product) bool {
	other.URL, other.ExternalID = p.URL, p.ExternalID
	return p.hasValuesOf(other)
}

// maxSearchBytes is what every database can index: over 200 Korean characters.
const maxSearchBytes = 700

// searchText returns the searchable words, cut to fit the index, and the whole text too if it had to be cut.
func (p *Product) searchText() (start string, whole *string) {
	words := strconv.FormatInt(p.ItemNo, 10) + " "
	if p.BrandName != nil {
		words += *p.BrandName + " "
	}
	words = text.Fold(words + p.Name)
	if start = text.Excerpt(words, maxSearchBytes); start != words {
		whole = &words
	}
	return start, whole
}

// A site drops a key now and then. So a missing part never erases a known one, and learning a part is not a change.
// These functions apply that rule to the values that are made of parts.

// mergeImages keeps the known images, in their order, unless a different set is reported.
func mergeImages(given, known []string) []string {
	set := func(images []string) []string { return slices.Compact(slices.Sorted(slices.Values(images))) }
	if len(given) == 0 || slices.Equal(set(given), set(known)) {
		return known
	}
	return given
}

func mergeShipping(given, known *Shipping) *Shipping {
	if given == nil || known == nil {
		return cmp.Or(given, known)
	}
	return &Shipping{
		Type: cmp.Or(given.Type, known.Type), Fee: cmp.Or(given.Fee, known.Fee),
		FeeType: cmp.Or(given.FeeType, known.FeeType),
	}
}

// mergeCategory keeps the known category if the reported one is the same with levels missing.
func mergeCategory(given, known *string) *string {
	if given == nil || known == nil {
		return cmp.Or(given, known)
	}
	levels := strings.Split(*known, CategorySeparator)
	for level := range strings.SplitSeq(*given, CategorySeparator) {
		i := slices.Index(levels, level)
		if i < 0 {
			return given
		}
		levels = levels[i+1:]
	}
	return known
}

func mergeOption(given, known Option) Option {
	given.Color, given.Size = cmp.Or(given.Color, known.Color), cmp.Or(given.Size, known.Size)
	given.Stock, given.Price = cmp.Or(given.Stock, known.Stock), cmp.Or(given.Price, known.Price)
	given.SoldOut = cmp.Or(given.SoldOut, known.SoldOut)
	given.Label = cmp.Or(given.Label, known.Label)
	return given.completed()
}

// containedIn returns a test of whether some JSON is value with, at most, parts missing.
func containedIn[T any](value *T, merge func(given, known *T) *T) func(json.RawMessage) bool {
	return func(encoded json.RawMessage) bool {
		var part *T
		return json.Unmarshal(encoded, &part) == nil && reflect.DeepEqual(merge(part, value), value)
	}
}
