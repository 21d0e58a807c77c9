package product

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/danielgtaylor/huma/v2"
	"github.com/tidwall/gjson"

	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

const (
	maxOptions      = 5
	maxOptionLength = 50
)

// Option is one way in which a product differs from the others of its group, such as its size.
type Option struct{ Name, Value string }

// Variant is a product's options, in its seller's order. In JSON it is an object.
type Variant []Option

// String returns the options as a person reads them: "사이즈: M, 색상: 남색".
func (v Variant) String() string {
	parts := make([]string, len(v))
	for i, option := range v {
		parts[i] = option.Name + ": " + option.Value
	}
	return strings.Join(parts, ", ")
}

// MarshalJSON keeps the order, which a map would not.
func (v Variant) MarshalJSON() ([]byte, error) {
	members := make([][]byte, len(v))
	for i, option := range v {
		members[i] = gjson.AppendJSONString(append(gjson.AppendJSONString(nil, option.Name), ':'), option.Value)
	}
	return slices.Concat([]byte("{"), bytes.Join(members, []byte(",")), []byte("}")), nil
}

// UnmarshalJSON reads an object of strings, or null.
func (v *Variant) UnmarshalJSON(data []byte) error {
	*v = nil
	object := gjson.ParseBytes(data)
	if object.Type == gjson.Null {
		return nil
	}
	notText := errors.New("options must be an object whose values are text")
	if !object.IsObject() {
		return notText
	}
	for name, value := range object.ForEach {
		if value.Type != gjson.String {
			return notText
		}
		*v = append(*v, Option{name.Str, value.Str})
	}
	return nil
}

// Schema describes the object.
func (Variant) Schema(huma.Registry) *huma.Schema {
	return &huma.Schema{Type: huma.TypeObject, AdditionalProperties: &huma.Schema{Type: huma.TypeString}}
}

// checked validates and normalises the options.
func (v Variant) checked() (checked Variant, err error) {
	if len(v) > maxOptions {
		return nil, apperr.InvalidField("options", "TOO_MANY_OPTIONS", "can have at most %d names", maxOptions)
	}
	for _, option := range v {
		name, badName := web.NameField("options", option.Name, maxOptionLength)
		value, badValue := web.NameField("options", option.Value, maxOptionLength)
		if badName != nil || badValue != nil {
			return nil, apperr.InvalidField("options", "BAD_OPTION",
				"each name and each value must be 1 to %d characters, and not blank", maxOptionLength)
		}
		if slices.ContainsFunc(checked, func(o Option) bool { return squeeze(o.Name) == squeeze(name) }) {
			return nil, apperr.InvalidField("options", "OPTION_REPEATED", "names %q twice", name)
		}
		checked = append(checked, Option{name, value})
	}
	return checked, nil
}

// variantKey is the same for two products that a buyer could not tell apart within a group: the order of the options,
// their case and their spaces make no difference. It is nil outside a group.
func (p Product) variantKey() *string {
	if p.Group == nil {
		return nil
	}
	parts := make([]string, len(p.Options))
	for i, option := range p.Options {
		parts[i] = squeeze(option.Name) + "\t" + squeeze(option.Value)
	}
	slices.Sort(parts)
	digest := sha256.Sum256([]byte(p.StoreID + *p.Group + "\n" + strings.Join(parts, "\n")))
	return new(hex.EncodeToString(digest[:16]))
}

// squeeze folds s and drops its spaces, since Korean is spaced in more than one way.
func squeeze(s string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && unicode.IsSpace(r) {
			return -1
		}
		return r
	}, text.Fold(s))
}

func errOptionsTaken() error {
	return apperr.New(apperr.Conflict, "OPTIONS_TAKEN", "another product of this group has the same options")
}
