package safetydata

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"unicode"

	"github.com/pabal-dev/pabal/internal/platform/text"
)

const (
	redacted     = "[redacted]"
	excerptBytes = 200
)

// serviceKey keeps the key in closures, which no verb of fmt can look into.
type serviceKey struct {
	reveal func() string
	redact func(string) string
}

func newServiceKey(pasted string) serviceKey {
	key := cleanKey(pasted)
	redact := func(s string) string { return s }
	if key != "" {
		pattern := spellings(key)
		redact = func(s string) string { return pattern.ReplaceAllLiteralString(s, redacted) }
	}
	return serviceKey{reveal: func() string { return key }, redact: redact}
}

// cleanKey undoes what copying does to a key. No key holds a space, a quote or a percent sign.
func cleanKey(pasted string) string {
	key := strings.Map(func(r rune) rune {
		if r == '`' || unicode.In(r, unicode.White_Space, unicode.Quotation_Mark, unicode.Cc, unicode.Cf) {
			return -1
		}
		return r
	}, pasted)
	key = strings.TrimPrefix(key, "serviceKey=") // copied from a sample URL
	// QueryUnescape would turn the key's own + into a space.
	if decoded, err := url.PathUnescape(key); err == nil && decoded != key {
		return cleanKey(decoded)
	}
	return key
}

// spellings matches key however each of its characters is escaped. A list of whole spellings
// would not do: encoders disagree on what to escape, and one's output is often another's input.
func spellings(key string) *regexp.Regexp {
	const (
		percent   = `%(?:25)*`
		ampersand = `(?:&|\\+u0026)(?:amp;)*`
	)
	entities := map[rune]string{'+': "plus", '/': "sol", '=': "equals", '&': "amp", '<': "lt", '>': "gt"}

	var pattern strings.Builder
	for _, r := range key {
		var encoded string
		for _, b := range []byte(string(r)) {
			encoded += fmt.Sprintf("%s%02x", percent, b)
		}
		forms := []string{
			encoded,
			fmt.Sprintf(`\\+(?:u%04x|x%02[1]x)`, r),
			fmt.Sprintf(`%s#(?:0*%d|x0*%[2]x);`, ampersand, r),
		}
		if name, ok := entities[r]; ok {
			forms = append(forms, ampersand+name+";")
		}
		switch r {
		case '/':
			forms = append(forms, `\\+/`)
		case '+': // A server that decodes twice sees a space.
			forms = append(forms, " ", percent+"20")
		}
		fmt.Fprintf(&pattern, "(?:%s|%s)", strings.Join(forms, "|"), regexp.QuoteMeta(string(r)))
	}
	return regexp.MustCompile("(?i)" + pattern.String())
}

// excerpt returns the start of outside text as one line. The order matters: tidying can join
// the pieces of a key, and a cut can leave a part of one that redact would miss.
func (k serviceKey) excerpt(s string) string {
	line := strings.Join(strings.Fields(text.Line(s)), " ")
	return text.Excerpt(k.redact(line), excerptBytes)
}

// redactError replaces an error that quotes the key. It does not wrap it, as Unwrap would reveal the key.
func (k serviceKey) redactError(err error) error {
	if hidden := k.redact(err.Error()); hidden != err.Error() {
		return errors.New(hidden)
	}
	return err
}
