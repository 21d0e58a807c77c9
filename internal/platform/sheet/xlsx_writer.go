package sheet

import (
	"archive/zip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"
	"unicode/utf16"

	"github.com/xuri/excelize/v2"
)

const (
	// maxSheetBytes keeps a sheet's XML clear of 4 GiB, past which it would need ZIP64.
	maxSheetBytes = 1 << 31
	cellXMLBytes  = 64 // about what a cell takes beside its value
	columnWidth   = 24
)

// xlsxWriter writes a workbook with excelize, which collects the rows in a temporary file until close.
// Rows that one sheet cannot hold go on in the next.
type xlsxWriter struct {
	book   *excelize.File
	fields []field
	zone   *time.Location
	// styles holds the id of the style for each number format.
	styles map[string]int

	sheet      *excelize.StreamWriter
	sheets     int
	rows, size int64
	cells      []any
}

func newXLSXWriter(out io.Writer, fields []field, zone *time.Location) (*xlsxWriter, error) {
	w := &xlsxWriter{book: excelize.NewFile(), fields: fields, zone: zone, styles: map[string]int{}}
	// Left alone, excelize would build the whole archive in memory before it wrote any of it.
	w.book.SetZipWriter(func(io.Writer) excelize.ZipWriter { return zip.NewWriter(out) })
	return w, w.startSheet()
}

func (w *xlsxWriter) startSheet() (err error) {
	w.sheets, w.rows, w.size = w.sheets+1, 0, 0
	name := fmt.Sprint("Sheet", w.sheets)
	if _, err := w.book.NewSheet(name); err != nil {
		return err
	}
	if w.sheet, err = w.book.NewStreamWriter(name); err != nil {
		return err
	}
	titles := make([]any, len(w.fields))
	for i, f := range w.fields {
		titles[i] = f.name
	}
	return errors.Join(
		w.sheet.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}),
		w.sheet.SetColWidth(1, max(len(w.fields), 1), columnWidth),
		w.addRow(titles))
}

func (w *xlsxWriter) addRow(cells []any) error {
	w.rows++
	return w.sheet.SetRow(fmt.Sprint("A", w.rows), cells)
}

func (w *xlsxWriter) write(values []json.RawMessage) error {
	if w.rows == excelize.TotalRows || w.size > maxSheetBytes {
		if err := w.sheet.Flush(); err != nil {
			return err
		}
		if err := w.startSheet(); err != nil {
			return err
		}
	}
	w.cells = append(w.cells[:0], make([]any, len(values))...)
	for column, value := range values {
		w.size += int64(len(value) + cellXMLBytes)
		if err := w.setCell(column, value); err != nil {
			return err
		}
	}
	if len(w.cells) > maxColumns {
		return fmt.Errorf("row %d holds more text than a row of Excel can; export it as jsonl", w.rows+1)
	}
	return w.addRow(w.cells)
}

// setCell sets one cell. Text that is too long for it continues right of the last column, with a label before each
// part.
func (w *xlsxWriter) setCell(column int, value json.RawMessage) error {
	text, isString, err := textOf(value)
	if err != nil || text == "" {
		return err
	}
	stored, format := w.typed(text, isString, w.fields[column].isTime)
	if stored == nil {
		part, rest := cutToCell(fitForXML(text))
		if stored = part; len(part) <= maxShownAsText {
			format = textFormat
		}
		for nth := 2; rest != ""; nth++ {
			part, rest = cutToCell(rest)
			w.cells = append(w.cells, fmt.Sprintf("%s, part %d:", w.fields[column].name, nth), part)
		}
	}
	style, known := w.styles[format]
	if !known && format != "" {
		if style, err = w.book.NewStyle(styleOf(format)); err != nil {
			return err
		}
		w.styles[format] = style
	}
	w.cells[column] = excelize.Cell{Value: stored, StyleID: style}
	return nil
}

func (w *xlsxWriter) close() error {
	if err := w.sheet.Flush(); err != nil {
		return err
	}
	return w.book.Write(io.Discard) // the archive goes to the writer that SetZipWriter was given
}

// release deletes the temporary files.
func (w *xlsxWriter) release() { _ = w.book.Close() }

const (
	maxCellLength = excelize.TotalCellChars // in UTF-16 units
	maxDigits     = 15                      // of a number, past which Excel rounds
	// maxShownAsText is the length past which some editions of Excel show a cell of textFormat as ####.
	maxShownAsText = 255

	textFormat  = "@" // stays text even when it is edited, so 007 keeps its zeros
	wholeFormat = "0" // shows every digit, where the general format shows 8.8E+12
	timeFormat  = `yyyy\-mm\-dd\ hh:mm:ss`
)

func styleOf(format string) *excelize.Style {
	if builtIn, ok := map[string]int{wholeFormat: 1, textFormat: 49}[format]; ok {
		return &excelize.Style{NumFmt: builtIn}
	}
	return &excelize.Style{CustomNumFmt: &format}
}

// typed returns a value and its number format, or nil if Excel has no type but text that holds it exactly.
func (w *xlsxWriter) typed(text string, isString, isTime bool) (stored any, format string) {
	switch {
	case isTime:
		// Excel's dates have no zone, so the format shows it. They are wrong before March 1900.
		if at, err := time.Parse(time.RFC3339, text); err == nil && at.Year() > 1900 {
			at = at.In(w.zone)
			return at, timeFormat + at.Format(`" MST"`)
		}
	case isString, text[0] == '[', text[0] == '{':
	case text == "true", text == "false":
		return text == "true", ""
	case strings.ContainsAny(text, ".eE"):
		mantissa, _, _ := strings.Cut(strings.ToLower(text), "e")
		digits := strings.TrimLeft(strings.Replace(mantissa, ".", "", 1), "-0")
		if number, err := strconv.ParseFloat(text, 64); err == nil && len(digits) <= maxDigits {
			return number, ""
		}
	case len(strings.TrimPrefix(text, "-")) <= maxDigits:
		if number, err := strconv.ParseInt(text, 10, 64); err == nil {
			return number, wholeFormat
		}
	}
	return nil, ""
}

// fitForXML puts a space for each character that XML cannot carry, which excelize would write as U+FFFD.
func fitForXML(text string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' && r != '\t' && r != '\n' && r != '\r' || r == 0xFFFE || r == 0xFFFF {
			return ' '
		}
		return r
	}, text)
}

func cutToCell(text string) (part, rest string) {
	if len(text) > maxCellLength {
		length := 0
		for i, r := range text {
			if length += utf16.RuneLen(r); length > maxCellLength {
				return text[:i], text[i:]
			}
		}
	}
	return text, ""
}
