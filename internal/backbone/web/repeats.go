package web

import (
	"bytes"
	"encoding/json"
	"strings"
)

// repeatedField returns a field that one object of a document has twice, in any mix of cases. The
// schema would check one of the two values, and the decoder keep the other.
func repeatedField(document []byte) (name string, found bool) {
	type level struct {
		fields    map[string]bool // nil in an array
		wantsName bool
	}
	decoder := json.NewDecoder(bytes.NewReader(document))
	decoder.UseNumber()
	for open := []*level{{}}; ; {
		token, err := decoder.Token()
		if err != nil { // the end, or malformed JSON, which the decoder will describe
			return "", false
		}
		inner := open[len(open)-1]
		if name, isText := token.(string); isText && inner.wantsName {
			folded := strings.ToLower(strings.ToUpper(name))
			if inner.fields[folded] {
				return name, true
			}
			inner.fields[folded], inner.wantsName = true, false
			continue
		}
		inner.wantsName = inner.fields != nil
		switch token {
		case json.Delim('{'):
			open = append(open, &level{fields: map[string]bool{}, wantsName: true})
		case json.Delim('['):
			open = append(open, &level{})
		case json.Delim('}'), json.Delim(']'):
			open = open[:len(open)-1]
		}
	}
}
