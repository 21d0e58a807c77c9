package sheet

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// Row is a row of an imported file, valid while it is being visited. Its methods take a column's
// name, and note a fault for a cell that they cannot read. A cell has one fault at most.
type Row struct {
	// Number is the one that Excel shows.
	Number int

	table   *Table
	cells   []cell
	refused []string
}

var (
	formulaError = regexp.MustCompile(`^#(N/A|(NULL|DIV/0|VALUE|REF|NUM|SPILL|CALC)!|NAME\?|#{4,})$`)
	lineBreaks   = regexp.MustCompile(` *[\r\n\t]\s*`)
	scientific   = regexp.MustCompile(`^[0-9]([.,][0-9]+)?[Ee]\+[0-9]+$`)
)

// Refuse notes a fault of a cell.
func (r *Row) Refuse(column string, why *apperr.Sentence) { r.Check(column, why) }

// Check notes err, if there is one, as a fault of a cell. It takes the refusals of the API's own checks.
func (r *Row) Check(column string, err error) {
	if err == nil || slices.Contains(r.refused, column) {
		return
	}
	if refusal, ok := errors.AsType[*apperr.Error](err); ok && len(refusal.Fields) == 1 {
		if field := refusal.Fields[0]; field.Says != nil {
			err = field.Says
		} else {
			err = errors.New(field.Message)
		}
	}
	r.refused = append(r.refused, column)
	r.table.refuseAt(r.Number, r.table.placeOf(column), err)
}

// Repeated says that a value which must be unique is in an earlier row.
func Repeated(value string, row int) *apperr.Sentence {
	return apperr.Say("VALUE_REPEATED", "%q is in row %d too", value, row)
}

// Has reports whether the file has a column.
func (r *Row) Has(column string) bool { return r.table.placeOf(column) >= 0 }

// Link returns where a workbook's cell leads when it is clicked, or "". A link that a formula puts together is a fault,
// as the workbook holds only the text that it shows.
func (r *Row) Link(column string) string {
	c := r.rawCell(column)
	if c.link == computedLink {
		r.Refuse(column, apperr.Say("LINK_COMPUTED",
			"is a link whose address a formula computes; put the address itself in the cell"))
		return ""
	}
	return trim(cmp.Or(c.link, r.table.links[position{r.Number, r.table.placeOf(column)}]))
}

// IsBlank reports whether a cell is empty, which is then no fault.
func (r *Row) IsBlank(column string) bool { return !hasText(r.rawCell(column)) }

// IsMangled reports whether Excel has made a cell's text into a shortened number or a date, which Text would refuse.
func (r *Row) IsMangled(column string) bool {
	c := r.rawCell(column)
	return scientific.MatchString(trim(c.text)) || (c.format != nil && c.format.isDate)
}

func (r *Row) rawCell(column string) cell { return cellAt(r.cells, r.table.placeOf(column)) }

// cell returns a cell without the ' or ="..." that keeps text as text in Excel, and reports whether it had one.
func (r *Row) cell(column string) (c cell, escaped bool) {
	c = r.rawCell(column)
	c.text = trim(c.text)
	if r.table.header.grid.separator != 0 {
		c.text, escaped = unescapeCell(c.text)
	}
	switch {
	case c.text == "" && !r.table.column(column).Optional:
		r.Refuse(column, apperr.Say("CELL_EMPTY", "is empty"))
	case !escaped && strings.HasPrefix(c.text, "#") && formulaError.MatchString(c.text):
		r.Refuse(column, apperr.Say("CELL_HOLDS_ERROR", "holds Excel's error %s, not a value", excerpt(c.text)))
	case c.format != nil && c.format.isDate:
		r.Refuse(column, apperr.Say("CELL_IS_DATE",
			"Excel holds this as a date or time; format the column as Text, and type the value again"))
	}
	return c, escaped
}

func unescapeCell(text string) (_ string, escaped bool) {
	if rest, ok := strings.CutPrefix(text, "'"); ok && looksLikeFormula(rest) {
		return trim(rest), true
	}
	if inner, ok := strings.CutPrefix(text, `="`); ok && inner != "" && closingQuote(inner) == len(inner)-1 {
		return trim(strings.ReplaceAll(inner[:len(inner)-1], `""`, `"`)), true
	}
	return text, false
}

// Text returns a cell as text: trimmed, with its Hangul composed and its non-breaking spaces made
// ordinary. Leading zeros are kept, also those that only the format of a workbook's number shows.
func (r *Row) Text(column string) string {
	c, escaped := r.cell(column)
	if c.format != nil {
		var err error
		c.text, err = c.format.show(c.text)
		r.Check(column, err)
	}
	if at := strings.IndexFunc(c.text, isStrayControl); at >= 0 {
		control, _ := utf8.DecodeRuneInString(c.text[at:])
		r.Refuse(column, apperr.Say("CELL_HOLDS_CONTROL",
			"holds the control character %s; type the value again", fmt.Sprintf("%U", control)))
	}
	if !escaped && strings.Contains(c.text, "+") && scientific.MatchString(c.text) {
		r.Refuse(column, apperr.Say("CODE_SHORTENED",
			"%q is a number that Excel has shortened; format the column as Text, and type the value again", excerpt(c.text)))
	}
	// Clone it, or keeping even one small value would keep the whole file in memory.
	return strings.Clone(norm.NFC.String(strings.ReplaceAll(c.text, "\u00a0", " ")))
}

// isStrayControl reports a character that nobody types, such as the start of a terminal's colour code.
func isStrayControl(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }

// Line is Text with one space for each run of line breaks and tabs, as a cell has when its text is wrapped by hand.
func (r *Row) Line(column string) string {
	text := r.Text(column)
	if !strings.ContainsAny(text, "\r\n\t") {
		return text
	}
	return lineBreaks.ReplaceAllString(text, " ")
}

// Whole returns a cell as a whole number, which may carry its unit. given is false for an empty or unreadable cell.
func (r *Row) Whole(column string) (value int64, given bool) {
	c, _ := r.cell(column)
	if c.text == "" {
		return 0, false
	}
	var err error
	if c.format != nil {
		if c.format.otherUnit != "" {
			r.Refuse(column, errOtherUnit(c.format.otherUnit))
		}
		value, err = storedWhole(c.text)
	} else {
		value, err = parseWhole(c.text, r.table.column(column).Unit, r.table.header.grid.separator == ';')
	}
	if err != nil {
		r.Refuse(column, apperr.Say("ABOUT_VALUE", "%q %s", excerpt(c.text), err))
	}
	return value, err == nil
}
