// Package rawjson reads the large replies of outside services: checked once, and then taken apart
// in place. encoding/json would scan a value again at every level, and decode each character.
package rawjson

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// maxDepth is the nesting that encoding/json allows.
const maxDepth = 10_000

// Check says why body is not exactly one JSON value.
func Check(body []byte) error {
	// gjson recurses without a limit, so it sees only what cannot be too deep.
	brackets := bytes.Count(body, []byte("{")) + bytes.Count(body, []byte("["))
	if brackets <= maxDepth && gjson.ValidBytes(body) || json.Valid(body) {
		return nil
	}
	switch err := json.NewDecoder(bytes.NewReader(body)).Decode(new(json.RawMessage)); {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return errors.New("the JSON is cut off")
	case err != nil:
		return fmt.Errorf("it is not JSON: %w", err)
	}
	return errors.New("there is trailing garbage after the JSON")
}

// Part is a member of an object or an element of an array.
type Part struct {
	// Raw shares its memory with the whole.
	Raw    json.RawMessage
	parsed gjson.Result
}

// EachPart visits the members of an object, or the elements of an array with an empty key, and
// nothing of another value. In invalid JSON it visits what it can read.
func EachPart(value json.RawMessage, visit func(key string, part Part)) {
	whole := gjson.ParseBytes(value)
	if whole.Type != gjson.JSON {
		return
	}
	whole.ForEach(func(key, part gjson.Result) bool {
		visit(key.Str, Part{Raw: slices.Clip(value[part.Index:][:len(part.Raw)]), parsed: part})
		return true
	})
}

// Text returns a string's text, a number's digits, or "" for null. Bytes that are not UTF-8 may remain.
func (p Part) Text() (text string, isScalar bool) {
	switch {
	case p.parsed.Type == gjson.Number:
		return p.parsed.Raw, true
	case p.parsed.Type != gjson.String:
		return "", p.parsed.Type == gjson.Null
	// After half a surrogate pair gjson drops a character.
	case strings.Contains(p.parsed.Str, "\uFFFD"):
		isScalar = json.Unmarshal(p.Raw, &text) == nil
		return text, isScalar
	}
	return p.parsed.Str, true
}
