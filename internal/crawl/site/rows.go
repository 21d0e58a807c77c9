package site

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/source"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

const (
	// maxRows is far above any page that is asked for. A reply of millions of tiny rows would cost gigabytes.
	maxRows         = 10_000
	rowExcerptBytes = 300
)

// SplitRows returns the elements of a JSON array. Anything else is ErrWrongKind, and never an empty list.
func SplitRows(array []byte) ([]json.RawMessage, error) {
	decoder := json.NewDecoder(bytes.NewReader(array))
	if first, _ := decoder.Token(); first != json.Delim('[') || !json.Valid(array) {
		return nil, fmt.Errorf("%w: it holds no JSON array of products", ErrWrongKind)
	}
	var rows []json.RawMessage
	for decoder.More() {
		var row json.RawMessage
		if err := decoder.Decode(&row); err != nil {
			return nil, err
		}
		if rows = append(rows, row); len(rows) > maxRows {
			return nil, fmt.Errorf("%w: it has over %d rows", ErrTooLarge, maxRows)
		}
	}
	return rows, nil
}

// PageOf reads each row, so that a bad one costs only itself. read returns the ExternalID, if that is readable, even
// with an error. Of a product's rows, the first readable one wins.
func PageOf(rows []json.RawMessage, read func(json.RawMessage) (catalog.Item, error)) source.Page {
	page := source.Page{Rows: len(rows)}
	seen := make(map[string]bool, len(rows))
	for _, row := range rows {
		item, err := read(row)
		if err == nil && seen[item.ExternalID] {
			err = errors.New("the item is listed twice")
		}
		if err != nil {
			page.Rejects = append(page.Rejects, source.Reject{
				ExternalID: item.ExternalID, Reason: text.Excerpt(err.Error(), rowExcerptBytes),
				Excerpt: text.Excerpt(string(row), rowExcerptBytes),
			})
			continue
		}
		seen[item.ExternalID] = true
		page.Items = append(page.Items, item)
	}
	return page
}

// DecodeRow fills what it can of a row, and words the first flaw without Go's types.
func DecodeRow[T any](row json.RawMessage) (T, error) {
	var value T
	err := json.Unmarshal(row, &value)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if wrong.Field == "" {
			return value, errors.New("the row is not an object")
		}
		return value, fmt.Errorf("%s is malformed: it is a JSON %s", wrong.Field, wrong.Value)
	}
	return value, err
}

// Scalar is a JSON string or number as its text, since shops and their plugins send either. null is "". Any other
// value keeps its JSON, which no reader of numbers accepts.
type Scalar string

// UnmarshalJSON implements json.Unmarshaler.
func (s *Scalar) UnmarshalJSON(value []byte) error {
	var unquoted string
	if json.Unmarshal(value, &unquoted) != nil {
		unquoted = string(value)
	}
	*s = Scalar(Tidy(unquoted))
	return nil
}

// Tidy makes a shop's text safe to store.
func Tidy(s string) string { return strings.TrimSpace(text.Clean(s)) }
