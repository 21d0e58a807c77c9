package sheet

import (
	"bytes"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gogs/chardet"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

const (
	detectedBytes = 64 << 10
	certain       = 100 // the detector's highest confidence
)

// ParseEncoding reads the name of an encoding, as the WHATWG Encoding Standard gives them, or cp949.
// It returns nil for no name.
func ParseEncoding(name string) (encoding.Encoding, error) {
	switch strings.ToLower(strings.TrimSpace(name)) {
	case "":
		return nil, nil
	case "cp949":
		return korean.EUCKR, nil // which is CP949 in this library
	}
	named, err := htmlindex.Get(name)
	if err != nil {
		return nil, apperr.Say("UNKNOWN_ENCODING",
			"%q is no encoding; use one such as utf-8, cp949 or cp1252", excerpt(name))
	}
	return named, nil
}

// detectEncoding returns CP949 if the detector is certain of it, and otherwise UTF-8. The detector can be certain
// and wrong: it takes a list of 블랙 for Chinese, and one of 女士皮包 for Korean. So a Korean title must confirm it.
func detectEncoding(data []byte, columns []Column) encoding.Encoding {
	start := data[:min(len(data), detectedBytes)]
	found, _ := chardet.NewTextDetector().DetectAll(start) // its one error is to find nothing
	isCertain := slices.ContainsFunc(found, func(r chardet.Result) bool {
		return r.Charset == "EUC-KR" && r.Confidence == certain
	})
	isTitle := func(name string) bool {
		title, err := korean.EUCKR.NewEncoder().String(name)
		return err == nil && title != name && bytes.Contains(start, []byte(title))
	}
	if isCertain && slices.ContainsFunc(columns, func(c Column) bool { return slices.ContainsFunc(c.Aliases, isTitle) }) {
		return korean.EUCKR
	}
	return unicode.UTF8
}

// readText returns a text file as UTF-8, and refuses one that does not decode. A BOM outranks any other choice.
func readText(file File, columns []Column) (string, error) {
	data := make([]byte, file.Size)
	if _, err := io.ReadFull(io.NewSectionReader(file.Content, 0, file.Size), data); err != nil {
		return "", err
	}
	chosen := file.Encoding
	if chosen == nil {
		chosen = detectEncoding(data, columns)
	}
	var decoded strings.Builder
	decoded.Grow(len(data))
	decoder := unicode.BOMOverride(chosen.NewDecoder())
	if _, err := io.Copy(&decoded, transform.NewReader(bytes.NewReader(data), decoder)); err != nil {
		return "", err
	}
	// A decoder puts U+FFFD for what it cannot read. IndexRune also finds the bad bytes that pass after a BOM.
	text := decoded.String()
	lineOf := func(offset int) int { return strings.Count(text[:offset], "\n") + 1 }
	if bad := strings.IndexRune(text, utf8.RuneError); bad >= 0 {
		return "", file.invalid(apperr.Say("UNDECODABLE",
			"does not decode at line %d; name its encoding, as with --encoding cp949 for a CSV from Korean Excel, "+
				"or save it as .xlsx or CSV UTF-8", lineOf(bad)))
	}
	if bad := strings.IndexByte(text, 0); bad >= 0 {
		return "", file.invalid(apperr.Say("NUL_IN_FILE",
			"has a NUL character at line %d; delete it, or give --encoding utf-16le if the file is that", lineOf(bad)))
	}
	return strings.TrimLeft(text, byteOrderMark), nil
}
