package sheet

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"
	"time"
)

var errClosed = errors.New("the sheet is closed")

// tableWriter is a format that has columns. A row holds one JSON value, or none, for each.
type tableWriter interface {
	write(values []json.RawMessage) error
	close() error
	// release frees what the writer holds, whether or not the file was finished.
	release()
}

// Writer streams rows of the struct type T in constant memory. It is not safe for concurrent use.
//
// Every format is made from T's JSON, so that an export and the API cannot disagree. In CSV and
// xlsx the JSON names are the header; null and omitted fields are empty cells; objects and arrays
// are JSON text; times are in the given zone; and no text becomes a formula.
type Writer[T any] struct {
	out     *bufio.Writer
	encoded bytes.Buffer // the current row's JSON
	encoder *json.Encoder
	err     error // why nothing more can be written

	table  tableWriter // nil for JSON Lines
	fields []field
	// Reused from row to row.
	object map[string]json.RawMessage
	values []json.RawMessage
}

// NewWriter returns a Writer to w, which the caller must Close. If the format is unknown,
// or T is not a struct and so has no columns, Write and Close say so.
func NewWriter[T any](w io.Writer, format Format, zone *time.Location) *Writer[T] {
	sheet := &Writer[T]{out: bufio.NewWriterSize(w, 64<<10)}
	sheet.encoder = json.NewEncoder(&sheet.encoded)
	sheet.encoder.SetEscapeHTML(false)
	switch row := pointee(reflect.TypeFor[T]()); {
	case format == JSONL:
	case format != CSV && format != XLSX:
		sheet.err = unknownFormat(string(format))
	case row.Kind() != reflect.Struct:
		sheet.err = fmt.Errorf("a row of %s must be a struct, not %s", format, row)
	case format == CSV:
		sheet.fields = appendFields(nil, row)
		sheet.table, sheet.err = newCSVWriter(sheet.out, sheet.fields, zone)
	default:
		sheet.fields = appendFields(nil, row)
		sheet.table, sheet.err = newXLSXWriter(sheet.out, sheet.fields, zone)
	}
	return sheet
}

// Write adds a row. A row that cannot be encoded leaves no trace in the output.
func (w *Writer[T]) Write(row T) error {
	if w.err != nil {
		return w.err
	}
	if err := w.encode(row); err != nil {
		return fmt.Errorf("encode row: %w", err)
	}
	if w.table == nil {
		_, w.err = w.out.Write(w.encoded.Bytes())
	} else {
		w.err = w.table.write(w.values)
	}
	return w.err
}

func (w *Writer[T]) encode(row T) error {
	w.encoded.Reset()
	// Given a pointer, the encoder also finds marshalling methods that have pointer receivers.
	if err := w.encoder.Encode(&row); err != nil || w.table == nil {
		return err
	}
	clear(w.object)
	err := json.Unmarshal(w.encoded.Bytes(), &w.object)
	w.values = w.values[:0]
	for _, f := range w.fields {
		w.values = append(w.values, w.object[f.name])
	}
	return err
}

// textOf returns a string's own text, nothing for null, and any other value's JSON.
func textOf(value json.RawMessage) (text string, isString bool, err error) {
	switch {
	case len(value) == 0, string(value) == "null":
		return "", false, nil
	case value[0] != '"':
		return string(value), false, nil
	case bytes.IndexByte(value, '\\') < 0:
		return string(value[1 : len(value)-1]), true, nil
	}
	err = json.Unmarshal(value, &text)
	return text, true, err
}

// Close finishes the file, and leaves the underlying writer open. Closing again does nothing.
func (w *Writer[T]) Close() error {
	defer w.release()
	if w.err == nil && w.table != nil {
		w.err = w.table.close()
	}
	if w.err == nil {
		if w.err = w.out.Flush(); w.err == nil {
			w.err = errClosed
		}
	}
	if errors.Is(w.err, errClosed) {
		return nil
	}
	return w.err
}

func (w *Writer[T]) release() {
	if w.table != nil {
		w.table.release()
	}
}

// Export streams the rows that walk yields to w, and counts them. After an error what was written
// is incomplete, and a workbook does not open.
func Export[T any](w io.Writer, format Format, zone *time.Location,
	walk func(visit func([]T) error) error) (rows int, err error) {
	writer := NewWriter[T](w, format, zone)
	defer writer.release()
	err = walk(func(some []T) error {
		for _, row := range some {
			if err := writer.Write(row); err != nil {
				return err
			}
			rows++
		}
		return nil
	})
	if err != nil {
		return rows, err
	}
	return rows, writer.Close()
}

// field is a column of an export.
type field struct {
	name   string
	isTime bool
}

// appendFields adds a struct's fields under their JSON names, in order, with embedded structs
// flattened. Enclosing lists the structs above it, which stops a type that embeds itself.
func appendFields(fields []field, row reflect.Type, enclosing ...reflect.Type) []field {
	if slices.Contains(enclosing, row) {
		return fields
	}
	for f := range row.Fields() {
		tag := f.Tag.Get("json")
		tagName, _, _ := strings.Cut(tag, ",")
		name := cmp.Or(tagName, f.Name)
		embedsStruct := f.Anonymous && pointee(f.Type).Kind() == reflect.Struct
		switch {
		case tag == "-", !f.IsExported() && !embedsStruct:
		case embedsStruct && tagName == "":
			fields = appendFields(fields, pointee(f.Type), append(enclosing, row)...)
		case !slices.ContainsFunc(fields, func(known field) bool { return known.name == name }):
			fields = append(fields, field{name: name, isTime: pointee(f.Type) == reflect.TypeFor[time.Time]()})
		}
	}
	return fields
}

func pointee(t reflect.Type) reflect.Type {
	if t.Kind() == reflect.Pointer {
		return t.Elem()
	}
	return t
}
