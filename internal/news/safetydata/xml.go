package safetydata

import (
	"cmp"
	"encoding/xml"
	"io"
	"strings"

	"github.com/pabal-dev/pabal/internal/platform/text"
)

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
