package sheet

import (
	"encoding/json"
	"io"
	"strings"
	"time"
	"unicode"
)

// Without a BOM, Excel reads UTF-8 in the system's code page and garbles Korean.
const byteOrderMark = "\ufeff"

// csvWriter does its own quoting because encoding/csv, asked for CRLF row ends, also rewrites the
// line breaks inside cells.
type csvWriter struct {
	out    io.Writer
	fields []field
	zone   *time.Location
	// Reused from row to row.
	cells []string
	line  []byte
}

func newCSVWriter(out io.Writer, fields []field, zone *time.Location) (*csvWriter, error) {
	w := &csvWriter{out: out, fields: fields, zone: zone, cells: make([]string, len(fields))}
	for i, f := range fields {
		w.cells[i] = escapeFormula(f.name)
	}
	_, err := out.Write(appendLine([]byte(byteOrderMark), w.cells))
	return w, err
}

// write defuses only strings, so that a negative number stays a number.
func (w *csvWriter) write(values []json.RawMessage) error {
	for i, value := range values {
		text, isString, err := textOf(value)
		if err != nil {
			return err
		}
		if w.fields[i].isTime {
			if at, err := time.Parse(time.RFC3339, text); err == nil && !at.IsZero() {
				text = at.In(w.zone).Format(time.RFC3339Nano)
			}
		}
		if w.cells[i] = text; isString {
			w.cells[i] = escapeFormula(text)
		}
	}
	w.line = appendLine(w.line[:0], w.cells)
	_, err := w.out.Write(w.line)
	return err
}

func (w *csvWriter) close() error { return nil }

func (w *csvWriter) release() {}

// escapeFormula prevents CSV injection: it puts an apostrophe before text that a spreadsheet could run as a formula.
func escapeFormula(text string) string {
	if looksLikeFormula(text) {
		return "'" + text
	}
	return text
}

// looksLikeFormula looks past leading blanks, as spreadsheets may, and knows the full-width signs
// that East Asian editions of Excel accept. It looks past apostrophes too, so that an import can
// tell the text's own from the one that escapeFormula added.
func looksLikeFormula(text string) bool {
	for _, r := range text {
		if strings.ContainsRune("=+-@＝＋－＠", r) {
			return true
		}
		if r != '\'' && !unicode.IsSpace(r) && !unicode.In(r, unicode.Cc, unicode.Cf) {
			break
		}
	}
	return false
}

func appendLine(line []byte, cells []string) []byte {
	for i, cell := range cells {
		if i > 0 {
			line = append(line, ',')
		}
		// Some locales split cells at semicolons or tabs, and readers skip a line that is empty.
		if strings.ContainsAny(cell, "\",;\t\r\n") || (cell == "" && len(cells) == 1) {
			cell = `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
		}
		line = append(line, cell...)
	}
	return append(line, "\r\n"...)
}
