package safetydata

import (
	"bytes"
	"cmp"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/pabal-dev/pabal/internal/platform/rawjson"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

const jsonSpace = " \t\r\n"

// document is a parsed reply that has not been validated yet. Its text may hold the key.
type document struct {
	code, message string
	totalCount    int
	hasCount      bool
	rows          []Row
	oddBody       bool // The body is neither an array nor null.
}

// parse returns what it could read even with an error, since a result code in a broken reply still counts.
func (d DataSet) parse(body []byte) (document, error) {
	body = bytes.TrimLeft(bytes.TrimPrefix(body, []byte("\uFEFF")), jsonSpace)
	switch {
	case bytes.HasPrefix(body, []byte("{")):
		return d.parseJSON(body)
	case bytes.HasPrefix(body, []byte("<")):
		return parseXML(body), errors.New("it is HTML or XML, not JSON")
	default:
		return document{}, errors.New("it is not a JSON object")
	}
}

// checkCounts refuses a reply that contradicts itself, which would pass for a day with no news.
func (d document) checkCounts(page, size int) error {
	switch {
	case d.oddBody:
		return errors.New("its body is not a list of rows")
	case !d.hasCount:
		return errors.New("it has no readable totalCount")
	case d.totalCount < 0:
		return fmt.Errorf("its totalCount is %d", d.totalCount)
	case d.totalCount == 0 && len(d.rows) > 0:
		return errors.New("it has rows, but its totalCount is 0")
	case d.totalCount > 0 && len(d.rows) == 0 && page-1 <= (d.totalCount-1)/size:
		return fmt.Errorf("page %d has %w, but its totalCount is %d", page, ErrNoRows, d.totalCount)
	default:
		return nil
	}
}

// twoDigits restores the leading zero of a result code that was sent as a number.
func twoDigits(code string) string {
	code = strings.TrimSpace(code)
	if n, err := strconv.ParseUint(code, 10, 8); err == nil {
		return fmt.Sprintf("%02d", n)
	}
	return code
}

// parseJSON takes any type in any field, so that one odd row cannot fail its page.
func (d DataSet) parseJSON(body []byte) (doc document, err error) {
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
			rawjson.EachPart(value.Raw, func(_ string, row rawjson.Part) {
				doc.rows = append(doc.rows, d.readRow(row.Raw))
			})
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

func (d DataSet) readRow(raw json.RawMessage) Row {
	if raw[0] != '{' {
		return Row{Raw: raw, Unreadable: "the row is not a JSON object"}
	}
	row := Row{Raw: raw}
	rawjson.EachPart(raw, func(name string, value rawjson.Part) {
		field, isScalar := d.field(&row, strings.ToUpper(name)), true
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

// parseXML reads the result of an error in XML: the API's own <header>, or the <cmmMsgHeader>
// of data.go.kr's gateway. Other markup has no result code.
func parseXML(body []byte) document {
	decoder := xml.NewDecoder(strings.NewReader(text.Clean(string(body))))
	decoder.Strict = false // a message may hold a bare &
	// Package fetch has made the body UTF-8 already, whatever its declaration still says.
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }

	for {
		token, err := decoder.Token()
		if err != nil {
			return document{}
		}
		start, ok := token.(xml.StartElement)
		if !ok || start.Name.Local != "header" && start.Name.Local != "cmmMsgHeader" {
			continue
		}
		var h struct {
			ResultCode string `xml:"resultCode"`
			ResultMsg  string `xml:"resultMsg"`
			ErrorMsg   string `xml:"errorMsg"`
			ReasonCode string `xml:"returnReasonCode"`
			AuthMsg    string `xml:"returnAuthMsg"`
			ErrMsg     string `xml:"errMsg"`
		}
		if decoder.DecodeElement(&h, &start) != nil {
			return document{}
		}
		return document{
			code:    twoDigits(cmp.Or(h.ResultCode, h.ReasonCode)),
			message: cmp.Or(h.ErrorMsg, h.ResultMsg, h.AuthMsg, h.ErrMsg),
		}
	}
}
