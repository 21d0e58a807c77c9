package safetydata

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
)

// jsonReader decodes each row where it stands and slices its JSON from the reply. Going through
// json.RawMessage would scan the rows twice as often, and copy them.
type jsonReader struct {
	*json.Decoder
	body []byte
	doc  document
}

func parseJSON(body []byte) (document, error) {
	r := jsonReader{Decoder: json.NewDecoder(bytes.NewReader(body)), body: body}
	r.UseNumber()
	err := r.each(r.member)
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		err = errors.New("it is cut off")
	} else if err == nil && len(r.rest("")) > 0 {
		err = errors.New("something follows its JSON")
	}
	return r.doc, err
}

// rest returns the unread bytes, from the first that is neither white space nor the separator.
func (r *jsonReader) rest(separator string) []byte {
	return bytes.TrimLeft(r.body[r.InputOffset():], jsonSpace+separator)
}

// each calls read for every element of the object or array that comes next.
func (r *jsonReader) each(read func() error) error {
	if _, err := r.Token(); err != nil {
		return err
	}
	for r.More() {
		if err := read(); err != nil {
			return err
		}
	}
	_, err := r.Token()
	return err
}

func (r *jsonReader) member() error {
	name, err := r.Token()
	if err != nil {
		return err
	}
	if name == "body" && bytes.HasPrefix(r.rest(":"), []byte("[")) {
		return r.each(r.row)
	}
	var value any
	if err := r.Decode(&value); err != nil {
		return err
	}
	switch name {
	case "header":
		header, _ := value.(map[string]any)
		r.doc.code = twoDigits(trimmed(header["resultCode"]))
		r.doc.message = cmp.Or(trimmed(header["errorMsg"]), trimmed(header["resultMsg"]))
	case "totalCount":
		count, err := strconv.ParseInt(trimmed(value), 10, 32)
		r.doc.totalCount, r.doc.hasCount = int(count), err == nil
	case "body":
		r.doc.oddBody = value != nil
	}
	return nil
}

func (r *jsonReader) row() error {
	start := len(r.body) - len(r.rest(","))
	var wire wireRow
	err := r.Decode(&wire)
	// A type error is a row that is no object, and the decoder has read past it.
	if _, isNoObject := errors.AsType[*json.UnmarshalTypeError](err); err != nil && !isNoObject {
		return err
	}
	r.doc.rows = append(r.doc.rows, wire.row(slices.Clip(r.body[start:r.InputOffset()])))
	return nil
}

func trimmed(value any) string {
	s, _ := scalar(value)
	return strings.TrimSpace(s)
}
