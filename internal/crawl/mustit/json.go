package mustit

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/pabal-dev/pabal/internal/platform/rawjson"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

const byteOrderMark = "\uFEFF"

// trimBody drops a byte order mark and the surrounding space.
func trimBody(body []byte) []byte {
	return bytes.TrimSpace(bytes.TrimPrefix(body, []byte(byteOrderMark)))
}

// readDocument returns the one JSON value that a body holds. The site answers 200 with all manner
// of other things, and the error says which it was.
func readDocument(body []byte) (json.RawMessage, error) {
	body = trimBody(body)
	if len(body) == 0 {
		return nil, errors.New("the reply is empty")
	}
	if body[0] == '<' {
		return nil, errors.New("the reply is HTML, not JSON")
	}
	if err := rawjson.Check(body); err != nil {
		return nil, fmt.Errorf("the reply is unusable: %w", err)
	}
	return body, nil
}

// elementsOf returns nil for a value that is no array.
func elementsOf(value json.RawMessage) []json.RawMessage {
	if !bytes.HasPrefix(value, []byte("[")) {
		return nil
	}
	elements := []json.RawMessage{}
	rawjson.EachPart(value, func(_ string, element rawjson.Part) { elements = append(elements, element.Raw) })
	return elements
}

// readObjectDocument is readDocument for a body that must hold an object.
func readObjectDocument(body []byte) (*object, error) {
	document, err := readDocument(body)
	if err != nil {
		return nil, err
	}
	o := readObject(document)
	if o.err != nil {
		return nil, fmt.Errorf("the reply is %w", o.err)
	}
	return o, nil
}

// shapeOf names a JSON value's type, for an error.
func shapeOf(value json.RawMessage) string {
	if len(value) == 0 {
		return "missing"
	}
	switch value[0] {
	case '{':
		return "an object"
	case '[':
		return "an array"
	case '"':
		return "a string"
	case 't', 'f':
		return "a boolean"
	case 'n':
		return "null"
	default:
		return "a number"
	}
}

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
func (o *object) price(key string) *int64 {
	if won := o.amount(key); won != nil && *won > 0 {
		return won
	}
	return nil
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

// requireItem guards against a cache or a redirect that answers for another item.
func (o *object) requireItem(itemNo int64) {
	if got := o.id("itemNo"); o.err == nil && got != itemNo {
		o.err = fmt.Errorf("it is of item %d, not of item %d", got, itemNo)
	}
}

func tidy(s string) string { return strings.TrimSpace(text.Clean(s)) }
