package sheet

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
)

var errClosed = errors.New("the sheet is closed")

// Writer streams rows of the struct type T in constant memory. It is not safe for concurrent use.
//
// Both formats are made from T's JSON, so that an export and the API cannot disagree. In CSV the
// JSON names are the header; null and omitted fields are empty cells; objects and arrays are JSON
// text; and text that Excel would run as a formula gets a leading apostrophe.
type Writer[T any] struct {
	out     *bufio.Writer
	encoded bytes.Buffer // the current row's JSON
	encoder *json.Encoder
	csv     *csvTable // nil for JSON Lines
	err     error     // why nothing more can be written
}

// NewWriter returns a Writer to w, which the caller must Close. If the format is unknown,
// or T is not a struct and so has no columns, Write and Close say so.
func NewWriter[T any](w io.Writer, format Format) *Writer[T] {
	sheet := &Writer[T]{out: bufio.NewWriterSize(w, 64<<10)}
	sheet.encoder = json.NewEncoder(&sheet.encoded)
	sheet.encoder.SetEscapeHTML(false)
	switch format {
	case JSONL:
	case CSV:
		if sheet.csv, sheet.err = newCSVTable(reflect.TypeFor[T]()); sheet.err == nil {
			_, sheet.err = sheet.out.Write(sheet.csv.header())
		}
	default:
		sheet.err = unknownFormat(string(format))
	}
	return sheet
}

// Write adds a row. A row that cannot be encoded leaves no trace in the output.
func (w *Writer[T]) Write(row T) error {
	if w.err != nil {
		return w.err
	}
	line, err := w.encode(row)
	if err != nil {
		return fmt.Errorf("encode row: %w", err)
	}
	_, w.err = w.out.Write(line)
	return w.err
}

func (w *Writer[T]) encode(row T) ([]byte, error) {
	w.encoded.Reset()
	// Given a pointer, the encoder also finds marshalling methods that have pointer receivers.
	if err := w.encoder.Encode(&row); err != nil {
		return nil, err
	}
	if w.csv == nil {
		return w.encoded.Bytes(), nil
	}
	return w.csv.row(w.encoded.Bytes())
}

// Close flushes the rows, and leaves the underlying writer open. Closing again does nothing.
func (w *Writer[T]) Close() error {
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
