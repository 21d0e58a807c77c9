package catalog

import (
	"cmp"
	"encoding/json"
	"maps"
	"reflect"
	"strconv"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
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
	Price        *int64        `json:"price" doc:"After coupons, from the list."`
	NormalPrice  *int64        `json:"normalPrice" doc:"From the list."`
	SellingPrice *int64        `json:"sellingPrice" doc:"Before coupons, from the detail."`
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
	DetailCheckedAt  *time.Time `json:"detailCheckedAt" doc:"null while a fetch is owed."`
	OptionsCheckedAt *time.Time `json:"optionsCheckedAt"`

	// absences and lastKnown are by field: the known values that the site has stopped giving, and the
	// last value of those that have become null.
	absences  map[string]absence
	lastKnown map[string]json.RawMessage
	// optionsRenumberedAt tells the audit that the changes up to then name options by other numbers.
	optionsRenumberedAt *time.Time
}

// takeListed copies the list's fields and returns what moved.
func (p *Product) takeListed(item Item) []Change {
	before := p.listValues()
	p.copyListed(item)
	return p.changesSince(before, p.listValues())
}

func (p *Product) copyListed(item Item) {
	p.Status, p.Name, p.BrandName = Listed, item.Name, cmp.Or(db.NullIfZero(item.BrandName), p.BrandName)
	p.Price, p.NormalPrice = cmp.Or(item.Price, p.Price), cmp.Or(item.NormalPrice, p.NormalPrice)
	p.Images = mergeImages(item.Images, p.Images)
}

func (p *Product) delist() []Change {
	before := p.listValues()
	p.Status = Delisted
	return changesBetween(p.ItemNo, before, p.listValues())
}

// takeDetail copies the detail's fields and returns what moved.
func (p *Product) takeDetail(d Detail) []Change {
	before := p.detailValues()
	p.copyDetail(d)
	return p.changesSince(before, p.detailValues())
}

func (p *Product) copyDetail(d Detail) {
	p.SellingPrice, p.Stock, p.SoldOut = cmp.Or(d.SellingPrice, p.SellingPrice), cmp.Or(d.Stock, p.Stock), cmp.Or(d.SoldOut, p.SoldOut)
	p.Condition, p.Origin, p.Description = cmp.Or(d.Condition, p.Condition), cmp.Or(d.Origin, p.Origin), cmp.Or(d.Description, p.Description)
	p.Category, p.Shipping = mergeCategory(d.Category, p.Category), mergeShipping(d.Shipping, p.Shipping)
	p.DetailImages = mergeImages(d.Images, p.DetailImages)
	p.Offers = append([]Offer{}, d.Offers...)
}

// clone returns a copy that taking a reply into p leaves as it is.
func (p *Product) clone() Product {
	c := *p
	c.absences, c.lastKnown = maps.Clone(p.absences), maps.Clone(p.lastKnown)
	return c
}

// hasValuesOf compares what the site says of two products, and leaves out the tracker's own notes.
func (p *Product) hasValuesOf(other Product) bool {
	other.DetailCheckedAt, other.OptionsCheckedAt = p.DetailCheckedAt, p.OptionsCheckedAt
	other.absences, other.lastKnown, other.optionsRenumberedAt = p.absences, p.lastKnown, p.optionsRenumberedAt
	return reflect.DeepEqual(*p, other)
}

// maxSearchBytes is what every database can index: over 200 Korean characters.
const maxSearchBytes = 700

// searchText returns the start of the words that find a product and, if that is not all, the whole of them.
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
