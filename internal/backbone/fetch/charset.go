package fetch

import (
	"bytes"
	"errors"
	"fmt"
	"mime"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrUndecodable means that a successful reply is not text in the charset that it declares, or in
// UTF-8 if it declares none. The Reply is whole, but its Body is garbled and must not be stored.
var ErrUndecodable = errors.New("the reply does not decode")

var xmlDeclaration = regexp.MustCompile(`^\s*<\?xml\s[^>]*\bencoding\s*=\s*["']([\w.:-]+)`)

// declaredCharset returns the label in Content-Type, else the one in an XML declaration, else "".
func declaredCharset(contentType string, body []byte) string {
	if _, parameters, err := mime.ParseMediaType(contentType); err == nil && parameters["charset"] != "" {
		return parameters["charset"]
	}
	if found := xmlDeclaration.FindSubmatch(body); found != nil {
		return string(found[1])
	}
	return ""
}

// encodingOf returns nil for a label that it does not know.
func encodingOf(label string) encoding.Encoding {
	switch strings.ToLower(label) {
	case "":
		return unicode.UTF8
	case "cp949", "ms949", "x-windows-949": // Java's names for it, which the web's standard lacks
		return korean.EUCKR
	}
	known, _ := htmlindex.Get(label)
	return known
}

// ToUTF8 decodes a body by its byte order mark or its declared charset, and never guesses. With
// ErrUndecodable it returns what it could make out.
func ToUTF8(contentType string, body []byte) ([]byte, error) {
	label := declaredCharset(contentType, body)
	declared := encodingOf(label)
	// Servers put ISO-8859-1, which means Windows-1252, on whatever was given no label. Text that
	// is really in it and has a character outside ASCII is next to never valid UTF-8.
	mayBeUTF8 := declared == unicode.UTF8 || declared == charmap.Windows1252 || declared == nil
	if unmarked, marked := bytes.CutPrefix(body, []byte("\uFEFF")); (marked || mayBeUTF8) && utf8.Valid(unmarked) {
		return unmarked, nil
	}
	if declared == nil {
		return body, fmt.Errorf("%w: its charset %.40q is unknown", ErrUndecodable, label)
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(declared.NewDecoder()), body)
	switch {
	// A decoder reports bytes that it cannot read only by writing U+FFFD in their place.
	case err == nil && !bytes.ContainsRune(decoded, utf8.RuneError):
		return decoded, nil
	case label == "":
		return decoded, fmt.Errorf("%w as UTF-8, and declares no other charset", ErrUndecodable)
	}
	return decoded, fmt.Errorf("%w as %.40q, its declared charset", ErrUndecodable, label)
}
