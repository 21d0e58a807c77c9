package catalog

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"maps"
	"slices"
	"time"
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

	id int64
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
	// isLabel marks an option's colour or size. Adding or removing one is no change, as the stock reports that.
	isLabel bool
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
		"name":        {value: encode(p.Name), kind: InfoChange},
		"brandName":   {value: encode(p.BrandName), kind: InfoChange},
		"images":      {value: encode(p.Images), kind: InfoChange, contains: isEmptyList},
	}
}

func isEmptyList(value json.RawMessage) bool { return string(value) == "[]" }

func (p *Product) detailValues() watchedValues {
	soldOut := Restocked
	switch {
	case p.SoldOut == nil:
		soldOut = InfoChange // unknown is neither sold out nor restocked
	case *p.SoldOut:
		soldOut = SoldOut
	}
	return watchedValues{
		"sellingPrice": {value: encode(p.SellingPrice), kind: PriceChange},
		"stock":        {value: encode(p.Stock), kind: StockChange},
		"soldOut":      {value: encode(p.SoldOut), kind: soldOut},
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
		if bytes.Equal(was, is) || (existed && after[name].agreesWith(was)) || (field.isLabel && existed != exists) {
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
