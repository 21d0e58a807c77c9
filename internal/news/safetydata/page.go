package safetydata

import (
	"encoding/json"
	"fmt"
)

// Page is one page of a result.
type Page struct {
	// TotalCount is the number of rows that the API claims for all pages together.
	TotalCount int
	Rows       []Row
}

// Row is an article as it was sent, not validated and with any NULs kept. A JSON number is its
// digits, and a null or absent field is "".
type Row struct {
	Number     string // YNA_NO
	Title      string // YNA_TTL
	Content    string // YNA_CN
	Written    string // YNA_YMD
	Registered string // CRT_DT
	// Raw is the row's JSON. It may share memory with the whole reply: copy it to keep it.
	Raw []byte
	// Unreadable says why, if the row is no object or a field has a wrong type. The other fields
	// are still set, and have the key hidden.
	Unreadable string
}

// wireRow takes any type in any field, so that one odd row cannot fail its page.
type wireRow struct {
	Number     any `json:"YNA_NO"`
	Title      any `json:"YNA_TTL"`
	Content    any `json:"YNA_CN"`
	Written    any `json:"YNA_YMD"`
	Registered any `json:"CRT_DT"`
}

func (w wireRow) row(raw []byte) Row {
	if raw[0] != '{' {
		return Row{Raw: raw, Unreadable: "the row is not a JSON object"}
	}
	row := Row{Raw: raw}
	field := func(name string, value any) string {
		s, ok := scalar(value)
		if !ok && row.Unreadable == "" {
			row.Unreadable = fmt.Sprintf("%s is neither text nor a number", name)
		}
		return s
	}
	row.Number = field("YNA_NO", w.Number)
	row.Title = field("YNA_TTL", w.Title)
	row.Content = field("YNA_CN", w.Content)
	row.Written = field("YNA_YMD", w.Written)
	row.Registered = field("CRT_DT", w.Registered)
	return row
}

// scalar returns a decoded string, number or null as text.
func scalar(value any) (s string, ok bool) {
	switch value := value.(type) {
	case string:
		return value, true
	case json.Number:
		return value.String(), true
	default:
		return "", value == nil
	}
}
