package sheet

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/pabal-dev/pabal/internal/fault"
	"github.com/pabal-dev/pabal/internal/text"
)

const (
	maxListedFaults = 100
	maxExcerptBytes = 60
)

// Table is a file that has been read, and the faults that were found in it.
type Table struct {
	// Ignored holds the titles of the columns that were not asked for.
	Ignored []string

	file     File
	header   header
	optional map[string]bool
	listed   []fault.Field
	faults   int
}

// Read finds the header in a CSV, TSV or xlsx file, and visits each row below it that is not empty.
// If anything is at fault, in the file or by visit's word, the error is a *fault.Error that says
// where; so collect the rows in visit, and use them only afterwards.
func Read(ctx context.Context, file File, columns []Column, visit func(*Row)) (*Table, error) {
	grids, err := file.open(ctx)
	if err != nil {
		return nil, err
	}
	t := &Table{file: file, optional: map[string]bool{}}
	if t.header, err = findHeader(file, grids, columns); err != nil {
		return nil, err
	}
	if t.takeHeader(columns); t.faults > 0 {
		return nil, t.Err()
	}

	tooMany := file.tooLarge("is over the limit of 1,000,000 rows; split it")
	if t.header.grid.exceeds(t.header.row + maxRows) {
		return nil, tooMany
	}
	rows, row := 0, &Row{table: t}
	err = t.header.grid.scan(func(number int, cells []cell) error {
		if number <= t.header.row || !slices.ContainsFunc(cells, hasText) {
			return nil
		}
		if rows++; rows > maxRows {
			return tooMany
		}
		if t.fitsHeader(number, cells) {
			row.Number, row.cells, row.refused = number, cells, row.refused[:0]
			visit(row)
		}
		return ctx.Err()
	})
	if syntax, ok := errors.AsType[syntaxError](err); ok {
		t.refuseAt(syntax.row, syntax.column, syntax.cause.Error())
	} else if err != nil {
		return nil, err
	}
	return t, t.Err()
}

func (t *Table) takeHeader(columns []Column) {
	h, wanted := t.header, map[int]bool{}
	for _, column := range h.missing {
		t.refuseAt(h.row, -1, "the header lacks the column "+describe(column))
	}
	for _, column := range columns {
		t.optional[column.Name] = column.Optional
		for nth, place := range h.places[column.Name] {
			if wanted[place] = true; nth > 0 {
				t.refuseAt(h.row, place, fmt.Sprintf("column %s is the %s too; rename one of them", columnLetters(h.places[column.Name][0]), column.Name))
			}
		}
	}
	for place, title := range h.titles {
		if title != "" && !wanted[place] {
			t.Ignored = append(t.Ignored, title)
		}
	}
}

// fitsHeader refuses a row whose cells cannot be taken at their word.
func (t *Table) fitsHeader(row int, cells []cell) bool {
	h := t.header
	if width := len(h.titles); h.grid.separator != 0 && len(cells) > width && slices.ContainsFunc(cells[width:], hasText) {
		t.refuseAt(row, width, fmt.Sprintf("the row has more cells than the header; put quotation marks around a value that holds %q", h.grid.separator))
		return false
	}
	if slices.EqualFunc(cells, h.titles, func(c cell, title string) bool { return trim(c.text) == title }) {
		t.refuseAt(row, -1, "repeats the header; delete the row")
		return false
	}
	return true
}

// Refuse notes a fault that shows only after reading.
func (t *Table) Refuse(row int, column, message string) { t.refuseAt(row, t.placeOf(column), message) }

// placeOf returns -1 for a column that the file lacks.
func (t *Table) placeOf(column string) int {
	if places := t.header.places[column]; places != nil {
		return places[0]
	}
	return -1
}

func (t *Table) refuseAt(row, place int, message string) {
	if t.faults++; t.faults > maxListedFaults {
		return
	}
	where := t.nameCell(row, place)
	t.listed = append(t.listed, fault.Field{Name: where.Error(), Place: where, Message: message})
}

// nameCell names a whole row if place is -1.
func (t *Table) nameCell(row, place int) *fault.Sentence {
	switch titles := t.header.titles; {
	case place < 0:
		return fault.Say("ROW_OF_FILE", "row %d", row)
	case place >= len(titles) || titles[place] == "":
		return fault.Say("CELL_OF_FILE", "row %d, column %s", row, columnLetters(place))
	default:
		return fault.Say("TITLED_CELL_OF_FILE", "row %d, column %s (%s)", row, columnLetters(place), titles[place])
	}
}

// Err returns the refusal that lists the faults, or nil if there are none.
func (t *Table) Err() error {
	found := fmt.Sprint(t.faults, " faults")
	switch {
	case t.faults == 0:
		return nil
	case t.faults == 1:
		found = "1 fault"
	case t.faults > maxListedFaults:
		found += fmt.Sprintf(", of which the first %d are listed", maxListedFaults)
	}
	refusal := t.file.invalid("has %s; nothing was imported", found)
	refusal.Fields = t.listed
	return refusal
}

// excerpt makes a cell fit for a message.
func excerpt(s string) string {
	if len(s) > maxExcerptBytes {
		s = text.Excerpt(s, maxExcerptBytes) + "…"
	}
	return text.Name(s)
}
