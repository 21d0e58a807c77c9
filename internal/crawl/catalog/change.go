package catalog

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/shopspring/decimal"

	"github.com/pabal-dev/pabal/internal/crawl/money"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

// ChangeType is the kind of a change.
type ChangeType string

// The kinds of change.
const (
	PriceChange  ChangeType = "PRICE"
	StockChange  ChangeType = "STOCK"
	SoldOut      ChangeType = "SOLD_OUT"
	Restocked    ChangeType = "RESTOCKED"
	InfoChange   ChangeType = "INFO"
	NewItem      ChangeType = "NEW"
	DelistedItem ChangeType = "DELISTED"
	RelistedItem ChangeType = "RELISTED"
)

// Change is one field of one product that moved.
type Change struct {
	ItemNo     int64           `json:"itemNo"`
	SellerID   int64           `json:"sellerId"`
	Type       ChangeType      `json:"type" enum:"PRICE,STOCK,SOLD_OUT,RESTOCKED,INFO,NEW,DELISTED,RELISTED"`
	Field      string          `json:"field"`
	Old        json.RawMessage `json:"old"`
	New        json.RawMessage `json:"new"`
	RunID      string          `json:"runId"`
	DetectedAt time.Time       `json:"detectedAt"`
	Option     string          `json:"option,omitempty" doc:"The colour and size, such as Black / M, if the field is an option's."`

	ProductName string   `json:"productName"`
	BrandName   *string  `json:"brandName"`
	SellerName  string   `json:"sellerName"`
	URL         *string  `json:"url" doc:"The product's page in the shop."`
	Currency    *string  `json:"currency" doc:"Of a PRICE change."`
	Percent     *float64 `json:"percent" doc:"How far a price moved, to two places: -12.5 is a drop."`
	// FirstCrawl marks a NEW of an item that the shop had before it was tracked.
	FirstCrawl bool `json:"-"`

	id int64
}

// Prices returns the old and the new value of a PRICE change. Each is nil if it is unknown.
func (c Change) Prices() (was, is *money.Amount) {
	if c.Type != PriceChange || json.Unmarshal(c.Old, &was) != nil || json.Unmarshal(c.New, &is) != nil {
		return nil, nil
	}
	return was, is
}

// OfPaidPrice reports whether it is a change of what a buyer pays, rather than of a price that is only shown.
func (c Change) OfPaidPrice() bool {
	return c.Type == PriceChange && (c.Field == "price" || strings.HasPrefix(c.Field, optionsPrefix))
}

// DropPPM is how far a price fell, in millionths of the old one. It is negative for a rise. It is cut, never rounded,
// so a drop just short of a threshold does not pass it.
func DropPPM(was, is money.Amount) int64 {
	if ppm, fell := was.Minus(is).MillionthsOf(was); fell && ppm > 0 { // spares thousands of drops the arithmetic below
		return ppm
	}
	ppm, _ := was.Minus(is).Decimal().Shift(6).QuoRem(was.Decimal(), 0)
	if ppm.IsZero() { // the smallest move still has a direction
		return int64(was.Compare(is))
	}
	return decimal.Max(ppm, decimal.New(-1, 15)).IntPart()
}

// Percent is the move from one price to another, to two places.
func Percent(was, is money.Amount) float64 {
	return is.Minus(was).Decimal().Shift(2).DivRound(was.Decimal(), 2).InexactFloat64()
}

// dropPPM is nil unless both prices are known.
func (c Change) dropPPM() *int64 {
	if was, is := c.Prices(); was != nil && is != nil && was.AsPrice() != nil {
		return new(DropPPM(*was, *is))
	}
	return nil
}

// describe adds what a person needs to read a change by itself.
func (c *Change) describe(p *Product, sellerName string) {
	const maxNameBytes, maxURLBytes = 1000, 4000 // so that its event fits, whatever the site sends
	c.ProductName, c.SellerName = text.Excerpt(p.Name, maxNameBytes), sellerName
	if p.BrandName != nil {
		c.BrandName = new(text.Excerpt(*p.BrandName, maxNameBytes))
	}
	if p.URL != nil && len(*p.URL) <= maxURLBytes {
		c.URL = p.URL
	}
	if was, is := c.Prices(); was != nil && is != nil && was.AsPrice() != nil {
		c.Percent = new(Percent(*was, *is))
	}
}

const statusField = "status"

// watched is the value of a field whose changes are reported, in the form that a Change holds.
type watched struct {
	value json.RawMessage
	// kind is the type of a change to this value.
	kind ChangeType
	// contains, for a value made of parts, reports whether another is the same with some missing.
	contains func(json.RawMessage) bool
	// option is the label of the option that the value belongs to.
	option string
	// quietIfAdded marks a value of an option that is no change when the option comes or goes, as its stock or its
	// price reports that.
	quietIfAdded bool
}

// agreesWith reports whether the value is an earlier one, or only adds what was unknown then.
func (w watched) agreesWith(earlier json.RawMessage) bool {
	return bytes.Equal(w.value, earlier) || string(earlier) == "null" || (w.contains != nil && w.contains(earlier))
}

type watchedValues map[string]watched

// of returns a field's value, which is null for an option that is not there.
func (w watchedValues) of(field string) json.RawMessage {
	if found, ok := w[field]; ok {
		return found.value
	}
	return json.RawMessage("null")
}

// maxValueBytes keeps a change far below the limit of an event, whatever the site sends.
const maxValueBytes = 32 << 10

// encode returns a value's JSON or, if that is too long, the JSON's digest.
func encode[T any](value T) json.RawMessage {
	encoded, _ := json.Marshal(value) // only plain data is passed
	if len(encoded) > maxValueBytes {
		encoded, _ = json.Marshal(digest(new(string(encoded))))
	}
	return encoded
}

func (p *Product) listValues() watchedValues {
	status := RelistedItem
	if p.Status == Delisted {
		status = DelistedItem
	}
	return watchedValues{
		statusField:   {value: encode(p.Status), kind: status},
		"price":       {value: encode(p.Price), kind: PriceChange},
		"normalPrice": {value: encode(p.NormalPrice), kind: PriceChange},
		"currency":    {value: encode(p.Currency), kind: InfoChange},
		"name":        {value: encode(p.Name), kind: InfoChange},
		"brandName":   {value: encode(p.BrandName), kind: InfoChange},
		"images":      {value: encode(p.Images), kind: InfoChange, contains: isEmptyList},
	}
}

func isEmptyList(value json.RawMessage) bool { return string(value) == "[]" }

// itemValues are those that an item reports. One that comes with its options has no detail, and so gives that part too.
func (p *Product) itemValues(item Item) watchedValues {
	values := p.listValues()
	if item.Options != nil {
		maps.Copy(values, p.detailValues())
	}
	return values
}

// availability is the type of a change to a value of soldOut.
func availability(soldOut *bool) ChangeType {
	switch {
	case soldOut == nil:
		return InfoChange // unknown is neither sold out nor restocked
	case *soldOut:
		return SoldOut
	}
	return Restocked
}

func (p *Product) detailValues() watchedValues {
	return watchedValues{
		"sellingPrice": {value: encode(p.SellingPrice), kind: PriceChange},
		"stock":        {value: encode(p.Stock), kind: StockChange},
		"soldOut":      {value: encode(p.SoldOut), kind: availability(p.SoldOut)},
		"category":     {value: encode(p.Category), kind: InfoChange, contains: containedIn(p.Category, mergeCategory)},
		"shipping":     {value: encode(p.Shipping), kind: InfoChange, contains: containedIn(p.Shipping, mergeShipping)},
		"condition":    {value: encode(p.Condition), kind: InfoChange},
		"origin":       {value: encode(p.Origin), kind: InfoChange},
		"description":  {value: encode(digest(p.Description)), kind: InfoChange},
	}
}

func (p *Product) allValues() watchedValues {
	values := p.listValues()
	maps.Copy(values, p.detailValues())
	maps.Copy(values, optionValues(p.Options))
	return values
}

func digest(long *string) *string {
	if long == nil {
		return nil
	}
	sum := sha256.Sum256([]byte(*long))
	return new("sha256:" + hex.EncodeToString(sum[:]))
}

// changesBetween returns one change for each field that moved: the status first, then by name.
func changesBetween(itemNo int64, before, after watchedValues) []Change {
	fields := maps.Clone(before)
	maps.Copy(fields, after)
	var changes []Change
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		field, was, is := fields[name], before.of(name), after.of(name)
		_, existed := before[name] // an option that appears is a change, unlike a value that is learnt
		_, exists := after[name]
		if bytes.Equal(was, is) || (existed && after[name].agreesWith(was)) || (field.quietIfAdded && existed != exists) {
			continue
		}
		change := Change{ItemNo: itemNo, Type: field.kind, Field: name, Old: was, New: is, Option: field.option}
		if name == statusField {
			changes = slices.Insert(changes, 0, change)
		} else {
			changes = append(changes, change)
		}
	}
	return changes
}
