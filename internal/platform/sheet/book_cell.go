package sheet

import (
	"net/url"
	"strings"
	"time"

	"github.com/shopspring/decimal"
	"github.com/xuri/excelize/v2"
)

// Cell is one value of a Book. The zero Cell is empty, and none is ever a formula.
type Cell struct {
	value   any
	look    look
	address string
}

// look is all that a cell's style depends on.
type look struct {
	format               string
	heading, right, link bool
}

// Text returns a cell of text, cut to what a cell holds.
func Text(text string) Cell {
	if text == "" {
		return Cell{}
	}
	part, _ := cutToCell(fitForXML(text))
	if len(part) > maxShownAsText {
		return Cell{value: part}
	}
	return Cell{value: part, look: look{format: textFormat}}
}

// Link returns text that opens a web page. With any other kind of address it is just text.
func Link(text, address string) Cell {
	c := Text(text)
	if u, err := url.Parse(address); err == nil && u.Host != "" && (u.Scheme == "http" || u.Scheme == "https") {
		c.address = strings.ReplaceAll(fitForXML(u.String()), " ", "%20")
	}
	return c
}

// Identifier returns a number that names something, and so has no separators.
func Identifier(number int64) Cell { return Cell{value: number, look: look{format: wholeFormat}} }

// Count returns a whole number.
func Count(number int64) Cell { return Cell{value: number, look: look{format: "#,##0"}} }

// Price returns a number that shows cents only if it has any.
func Price(amount decimal.Decimal) Cell {
	if amount.IsInteger() {
		return Count(amount.IntPart())
	}
	return Cell{value: amount.InexactFloat64(), look: look{format: "#,##0.00####"}} // Excel has no other kind of number
}

// Percent returns a number that shows 12.5 as 12.50%.
func Percent(percent float64) Cell {
	return Cell{value: decimal.NewFromFloat(percent).Shift(-2).InexactFloat64(), look: look{format: "0.00%"}}
}

// Time returns a moment, to the minute and in the Book's zone. The zero time is an empty cell.
func Time(at time.Time) Cell {
	if at.Year() <= 1900 { // Excel's dates are wrong before March 1900
		return Cell{}
	}
	return Cell{value: at, look: look{format: strings.TrimSuffix(timeFormat, ":ss")}}
}

func (b *Book) stored(c Cell) (stored excelize.Cell, err error) {
	if at, isTime := c.value.(time.Time); isTime {
		c.value = at.In(b.zone)
	}
	style, known := b.styles[c.look]
	if !known {
		if style, err = b.file.NewStyle(c.look.style()); err != nil {
			return stored, err
		}
		b.styles[c.look] = style
	}
	return excelize.Cell{Value: c.value, StyleID: style}, nil
}

func (l look) style() *excelize.Style {
	style := &excelize.Style{}
	if l.format != "" {
		style = styleOf(l.format)
	}
	// The indent parts text from a number on its left, and a heading from its menu's button. Numbers have none, as
	// LibreOffice shows it on only some of them.
	switch {
	case l.right:
		style.Alignment = &excelize.Alignment{Horizontal: "right", Indent: 2}
	case l.format == "" || l.format == textFormat:
		style.Alignment = &excelize.Alignment{Horizontal: "left", Indent: 1}
	}
	style.Font = &excelize.Font{Family: "Calibri", Size: 11}
	switch {
	case l.heading:
		style.Font.Bold = true
		style.Fill = excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{"E7ECF2"}}
	case l.link:
		style.Font.Color, style.Font.Underline = "0563C1", "single"
	}
	return style
}
