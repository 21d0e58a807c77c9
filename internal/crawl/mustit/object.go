package mustit

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/money"
	"github.com/pabal-dev/pabal/internal/platform/rawjson"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

const valueExcerptBytes = 60

// amountPattern matches a whole number whose commas, if any, are all in place.
var amountPattern = regexp.MustCompile(`^(\d+|[1-9]\d{0,2}(?:,\d{3})+) ?원?$`)

// object reads the fields of a JSON object. To every reader an absent field, null and "" are
// alike: unknown. A field that is there and unreadable reads as unknown too, and the first such
// is kept in err, so that a parser reads straight through and checks once.
type object struct {
	fields map[string]json.RawMessage
	err    error
}

func readObject(value json.RawMessage) *object {
	if !bytes.HasPrefix(value, []byte("{")) {
		return &object{err: fmt.Errorf("%s, not an object", shapeOf(value))}
	}
	o := &object{fields: map[string]json.RawMessage{}}
	rawjson.EachPart(value, func(key string, member rawjson.Part) { o.fields[key] = member.Raw })
	return o
}

// optional returns a reader of the same fields, whose errors are dropped.
func optional(o *object) *object { return &object{fields: o.fields} }

func isBlank(value json.RawMessage) bool {
	return len(value) == 0 || string(value) == "null" || string(value) == `""`
}

func (o *object) has(key string) bool { return !isBlank(o.fields[key]) }

func (o *object) require(key string) {
	if o.err == nil && !o.has(key) {
		o.err = fmt.Errorf("%s is missing", key)
	}
}

func (o *object) refuse(key, want string) {
	if o.err == nil {
		o.err = fmt.Errorf("%s is not %s: %s", key, want, text.Excerpt(string(o.fields[key]), valueExcerptBytes))
	}
}

// field decodes one field, or returns T's zero value.
func field[T any](o *object, key, want string) T {
	var value, zero T
	if o.has(key) && json.Unmarshal(o.fields[key], &value) != nil {
		o.refuse(key, want)
		return zero
	}
	return value
}

func (o *object) array(key string) []json.RawMessage {
	elements := elementsOf(o.fields[key])
	if elements == nil && o.has(key) {
		o.refuse(key, "an array")
	}
	return elements
}

func (o *object) flag(key string) *bool { return field[*bool](o, key, "a boolean") }

func (o *object) text(key string) string { return tidy(field[string](o, key, "text")) }

func (o *object) textOrNil(key string) *string {
	if s := o.text(key); s != "" {
		return &s
	}
	return nil
}

// texts keeps the order, drops the blanks and never returns nil.
func (o *object) texts(key string) []string {
	texts := []string{}
	for _, s := range field[[]string](o, key, "an array of text") {
		if s = tidy(s); s != "" {
			texts = append(texts, s)
		}
	}
	return texts
}

// label reads text that may come as a bare number, as a size does. It keeps the number's digits.
func (o *object) label(key string) string {
	if value := o.fields[key]; len(value) > 0 && strings.IndexByte("-0123456789", value[0]) >= 0 {
		return string(value)
	}
	return tidy(field[string](o, key, "text or a number"))
}

// amount reads a price or a quantity: 1047600, "1047600", "1,047,600" or "1,047,600원".
func (o *object) amount(key string) *int64 {
	s := o.label(key)
	if s == "" {
		return nil
	}
	if match := amountPattern.FindStringSubmatch(s); match != nil {
		if n, err := strconv.ParseInt(strings.ReplaceAll(match[1], ",", ""), 10, 64); err == nil {
			return &n
		}
	}
	o.refuse(key, "a non-negative whole number")
	return nil
}

// price reads an amount of money. The site gives 0 for an item that has no price: nothing on it is free.
func (o *object) price(key string) *money.Amount {
	won := o.amount(key)
	if won == nil {
		return nil
	}
	price, err := money.Parse(strconv.FormatInt(*won, 10))
	if err != nil {
		o.refuse(key, "a price")
	}
	return price.AsPrice()
}

// id reads a number that must be there and be positive. It returns 0 if it is not.
func (o *object) id(key string) int64 {
	o.require(key)
	n, err := strconv.ParseInt(o.label(key), 10, 64)
	if err != nil || n <= 0 {
		o.refuse(key, "a positive whole number")
		return 0
	}
	return n
}

// itemNo is id for an item. The numbers from catalog.FirstOwnNumber are those of other shops' products.
func (o *object) itemNo() int64 {
	n := o.id("itemNo")
	if n >= catalog.FirstOwnNumber {
		o.refuse("itemNo", "under 1,000,000,000,000")
		return 0
	}
	return n
}

// requireItem guards against a cache or a redirect that answers for another item.
func (o *object) requireItem(itemNo int64) {
	if got := o.id("itemNo"); o.err == nil && got != itemNo {
		o.err = fmt.Errorf("it is of item %d, not of item %d", got, itemNo)
	}
}

func tidy(s string) string { return strings.TrimSpace(text.Clean(s)) }
