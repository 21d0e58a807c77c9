package mustit

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/pabal-dev/pabal/internal/platform/rawjson"
)

const byteOrderMark = "\uFEFF"

// trimBody drops a byte order mark and the surrounding space.
func trimBody(body []byte) []byte {
	return bytes.TrimSpace(bytes.TrimPrefix(body, []byte(byteOrderMark)))
}

// readDocument returns the one JSON value that a body holds. The site answers 200 with all manner
// of other things, and the error says which it was.
func readDocument(body []byte) (json.RawMessage, error) {
	body = trimBody(body)
	if len(body) == 0 {
		return nil, errors.New("the reply is empty")
	}
	if body[0] == '<' {
		return nil, errors.New("the reply is HTML, not JSON")
	}
	if err := rawjson.Check(body); err != nil {
		return nil, fmt.Errorf("the reply is unusable: %w", err)
	}
	return body, nil
}

// elementsOf returns nil for a value that is no array.
func elementsOf(value json.RawMessage) []json.RawMessage {
	if !bytes.HasPrefix(value, []byte("[")) {
		return nil
	}
	elements := []json.RawMessage{}
	rawjson.EachPart(value, func(_ string, element rawjson.Part) { elements = append(elements, element.Raw) })
	return elements
}

// readObjectDocument is readDocument for a body that must hold an object.
func readObjectDocument(body []byte) (*object, error) {
	document, err := readDocument(body)
	if err != nil {
		return nil, err
	}
	o := readObject(document)
	if o.err != nil {
		return nil, fmt.Errorf("the reply is %w", o.err)
	}
	return o, nil
}

// shapeOf names a JSON value's type, for an error.
func shapeOf(value json.RawMessage) string {
	if len(value) == 0 {
		return "missing"
	}
	switch value[0] {
	case '{':
		return "an object"
	case '[':
		return "an array"
	case '"':
		return "a string"
	case 't', 'f':
		return "a boolean"
	case 'n':
		return "null"
	default:
		return "a number"
	}
}
