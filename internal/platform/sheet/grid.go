package sheet

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// reportEvery is the number of rows between two reports of progress.
const reportEvery = 4096

// grid is one way to read a file as rows: a sheet of a workbook, or text cut at one separator.
type grid struct {
	sheet     string
	separator byte // 0 for a sheet
	scan      func(visitor) error
	// exceeds is a quick check that avoids decoding a file with too many rows. It may miss some, so scan counts too.
	exceeds func(rows int) bool
	// links returns the hyperlinks that are attached to the cells of some columns. It is nil for text.
	links func(places []int) (map[position]string, error)
}

// position is a row's number as Excel shows it, and a column counted from 0.
type position struct{ row, place int }

// visitor takes a row's number as Excel shows it, and its cells, which are valid until it returns.
type visitor func(row int, cells []cell) error

type cell struct {
	text string
	// quoted says that a text file has it between quotation marks.
	quoted bool
	// format is nil unless a workbook stores the cell as a number.
	format *numberFormat
	// link is the address in its HYPERLINK formula, or computedLink.
	link string
}

func hasText(c cell) bool { return trim(c.text) != "" }

func anyText(cells []cell) bool { return slices.ContainsFunc(cells, hasText) }

// cellAt returns an empty cell for a place that the row lacks.
func cellAt(cells []cell, place int) cell {
	if place < 0 || place >= len(cells) {
		return cell{}
	}
	return cells[place]
}

// syntaxError is a place past which text cannot be cut into cells.
type syntaxError struct {
	row, column int
	cause       error
}

func (e syntaxError) Error() string { return fmt.Sprintf("row %d: %v", e.row, e.cause) }

// columnLetters names a column, counted from 0, as Excel does.
func columnLetters(column int) string {
	const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	last := letters[column%len(letters):][:1]
	if column < len(letters) {
		return last
	}
	return columnLetters(column/len(letters)-1) + last
}

// trim also drops the invisible characters that come along when text is pasted.
func trim(text string) string {
	return strings.TrimFunc(text, func(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' })
}

// Plain turns full-width characters and unusual spaces into ordinary ones, for text that is syntax.
func Plain(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) {
			return ' '
		}
		return r
	}, norm.NFC.String(width.Fold.String(text)))
}
