package product

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// loneOption is the name of an option that was typed without one.
const loneOption = "옵션"

var (
	// nextOption finds a separator that a name follows, so that a value such as 블랙/화이트 or 1,000ml stays whole.
	nextOption   = regexp.MustCompile(`[,/;|\n，]\s*([^,/;|\n，:=：]*[^,/;|，:=：\d\s]\d?\s*[:=：])`)
	nameAndValue = regexp.MustCompile(`(?s)^([^:=：]*)[:=：](.*)$`)
	// strayName is a name inside a value, as when a separator is missing. A ratio such as 16:9 is none.
	strayName = regexp.MustCompile(`[^\d\s]\s*[:=：]`)
)

// parseVariant reads options as people type them, such as "사이즈: M, 색상: 남색" or "사이즈=M / 색상=남색", or as JSON.
func parseVariant(cell string) (v Variant, _ error) {
	unreadable := apperr.Say("OPTIONS_UNREADABLE", "must be names and values, such as 사이즈: M, 색상: 남색")
	switch {
	case cell == "":
		return nil, nil
	case strings.HasPrefix(cell, "{"):
		if json.Unmarshal([]byte(cell), &v) != nil {
			return nil, unreadable
		}
		return v.checked()
	case !strings.ContainsAny(cell, ":=："):
		return Variant{{loneOption, cell}}.checked()
	}
	for part := range strings.SplitSeq(nextOption.ReplaceAllString(strings.TrimRight(cell, ",/;| "), "\x00$1"), "\x00") {
		found := nameAndValue.FindStringSubmatch(part)
		if found == nil || strayName.MatchString(found[2]) {
			return nil, unreadable
		}
		v = append(v, Option{found[1], strings.TrimRight(found[2], ",/;| \r")})
	}
	return v.checked()
}

// cell returns the options as an export writes them: as text, or as JSON if the text would be read as something else.
func (v Variant) cell() string {
	plain := v.String()
	isSign := func(o Option) bool {
		return strings.ContainsAny(o.Name+o.Value, ",/;|，:=：{") || endsInDigit(o.Name)
	}
	if !slices.ContainsFunc(v, isSign) {
		return plain
	}
	if read, err := parseVariant(plain); err == nil && slices.Equal(read, v) {
		return plain
	}
	encoded, _ := v.MarshalJSON() // cannot fail
	return string(encoded)
}

func endsInDigit(name string) bool { return strings.TrimRight(name, "0123456789") != name }
