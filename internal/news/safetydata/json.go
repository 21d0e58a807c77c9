package safetydata

import (
	"cmp"
	"encoding/json"
	"strconv"
	"strings"

	"github.com/pabal-dev/pabal/internal/platform/rawjson"
)

// parseJSON takes any type in any field, so that one odd row cannot fail its page.
func parseJSON(body []byte) (doc document, err error) {
	err = rawjson.Check(body)
	rawjson.EachPart(body, func(name string, value rawjson.Part) {
		switch {
		case name == "header" && json.Valid(value.Raw):
			doc.readHeader(value.Raw)
		case err != nil:
		case name == "totalCount":
			count, unreadable := strconv.ParseInt(trimmed(value), 10, 32)
			doc.totalCount, doc.hasCount = int(count), unreadable == nil
		case name == "body" && value.Raw[0] == '[':
			rawjson.EachPart(value.Raw, func(_ string, row rawjson.Part) { doc.rows = append(doc.rows, readRow(row.Raw)) })
		case name == "body":
			doc.oddBody = string(value.Raw) != "null"
		}
	})
	return doc, err
}

func (d *document) readHeader(value json.RawMessage) {
	header := map[string]string{}
	rawjson.EachPart(value, func(name string, part rawjson.Part) { header[name] = trimmed(part) })
	d.code, d.message = twoDigits(header["resultCode"]), cmp.Or(header["errorMsg"], header["resultMsg"])
}

func readRow(raw json.RawMessage) Row {
	if raw[0] != '{' {
		return Row{Raw: raw, Unreadable: "the row is not a JSON object"}
	}
	row := Row{Raw: raw}
	rawjson.EachPart(raw, func(name string, value rawjson.Part) {
		field, isScalar := row.field(strings.ToUpper(name)), true
		if field != nil {
			*field, isScalar = value.Text()
		}
		if !isScalar && row.Unreadable == "" {
			row.Unreadable = name + " is neither text nor a number"
		}
	})
	return row
}

func trimmed(value rawjson.Part) string {
	text, _ := value.Text()
	return strings.TrimSpace(text)
}
