package sheet

import (
	"strconv"
	"strings"
	"time"
	"unicode/utf16"

	"github.com/xuri/excelize/v2"
)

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
