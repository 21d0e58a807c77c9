package sheet

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"unicode"
)

// Without a BOM, Excel reads UTF-8 in the system's code page and garbles Korean.
const byteOrderMark = "\ufeff"

// csvTable turns JSON objects into lines of CSV. It does its own quoting because encoding/csv,
// asked for CRLF row ends, also rewrites the line breaks inside cells.
type csvTable struct {
	columns []string
	// Reused from row to row.
	fields map[string]json.RawMessage
	cells  []string
	line   []byte
}

func newCSVTable(row reflect.Type) (*csvTable, error) {
	if pointee(row).Kind() != reflect.Struct {
		return nil, fmt.Errorf("a row of CSV must be a struct, not %s", row)
	}
	columns := appendColumns(nil, pointee(row))
	return &csvTable{columns: columns, cells: make([]string, len(columns))}, nil
}

func (t *csvTable) header() []byte {
	for i, name := range t.columns {
		t.cells[i] = defuse(name)
	}
	return appendLine([]byte(byteOrderMark), t.cells)
}

// row returns the line for a JSON object, which is valid until the next call.
func (t *csvTable) row(object []byte) ([]byte, error) {
	clear(t.fields)
	err := json.Unmarshal(object, &t.fields)
	if err != nil {
		return nil, err
	}
	for i, name := range t.columns {
		if t.cells[i], err = cellOf(t.fields[name]); err != nil {
			return nil, err
		}
	}
	t.line = appendLine(t.line[:0], t.cells)
	return t.line, nil
}

// cellOf defuses only strings, so that a negative number stays a number.
func cellOf(value json.RawMessage) (string, error) {
	switch {
	case len(value) == 0, string(value) == "null":
		return "", nil
	case value[0] != '"':
		return string(value), nil
	}
	var text string
	err := json.Unmarshal(value, &text)
	return defuse(text), err
}

// defuse puts an apostrophe before text that a spreadsheet could run as a formula. Spreadsheets
// may look past leading blanks, and East Asian editions of Excel accept the full-width signs.
func defuse(text string) string {
	for _, r := range text {
		if strings.ContainsRune("=+-@＝＋－＠", r) {
			return "'" + text
		}
		if !unicode.IsSpace(r) && !unicode.In(r, unicode.Cc, unicode.Cf) {
			break
		}
	}
	return text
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
