package sheet

import (
	"context"
	"errors"
	"slices"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

const (
	maxListedFaults = 100
	maxExcerptBytes = 60
)

// Ignored is what a file holds beside its table. An import's summary passes it on.
type Ignored struct {
	// IgnoredColumns holds the titles of the columns that were not asked for.
	IgnoredColumns []string     `json:"ignoredColumns,omitempty"`
	SkippedRows    []SkippedRow `json:"skippedRows,omitempty"`
}

// Table is a file that has been read, and the faults that were found in it.
type Table struct {
	Ignored

	file    File
	columns []Column
	header  header
	// unitPlaces are the columns that give each row's unit.
	unitPlaces []int
	links      map[position]string
	listed     []apperr.Field
	faults     int
}

// Read finds the header in a CSV, TSV or xlsx file, and visits each row below it. The first column identifies a row. If
// the file or visit reports any fault, the error is an *apperr.Error that says where. So collect the rows in visit, and
// use them only afterwards.
func Read(ctx context.Context, file File, columns []Column, visit func(*Row)) (*Table, error) {
	grids, err := file.open(ctx, columns)
	if err != nil {
		return nil, err
	}
	t := &Table{file: file, columns: columns}
	if t.header, err = findHeader(file, grids, columns); err != nil {
		return nil, err
	}
	if t.takeHeader(); t.faults > 0 {
		return nil, t.Err()
	}

	tooMany := file.tooLarge(apperr.Say("TOO_MANY_ROWS", "is over the limit of 1,000,000 rows; split it"))
	if t.header.grid.exceeds(t.header.row + maxRows) {
		return nil, tooMany
	}
	if err := t.readLinks(); err != nil {
		return nil, err
	}
	rows, row := 0, &Row{table: t}
	err = t.header.grid.scan(func(number int, cells []cell) error {
		if number == t.header.row || !anyText(cells) {
			return nil
		}
		if number < t.header.row {
			t.checkUnit(number, cells)
			return nil
		}
		if rows++; rows > maxRows {
			return tooMany
		}
		if t.isRemark(cells) {
			t.skip(number, cells)
		} else if t.refuseSkipped(); t.fitsHeader(number, cells) {
			t.checkUnitCells(number, cells)
			row.Number, row.cells, row.refused = number, cells, row.refused[:0]
			visit(row)
		}
		return ctx.Err()
	})
	if syntax, ok := errors.AsType[syntaxError](err); ok {
		t.refuseAt(syntax.row, syntax.column, syntax.cause)
	} else if err != nil {
		return nil, err
	}
	return t, t.Err()
}

func (t *Table) takeHeader() {
	h, wanted := t.header, map[int]bool{}
	for _, column := range h.missing {
		t.refuseAt(h.row, -1, apperr.Say("COLUMN_MISSING", "the header lacks the column %s", describe(column)))
	}
	for _, column := range t.columns {
		for nth, place := range h.places[column.Name] {
			if wanted[place] = true; nth > 0 {
				t.refuseAt(h.row, place, apperr.Say("COLUMN_REPEATED", "column %s is the %s too; rename one of them",
					columnLetters(t.placeOf(column.Name)), column.Name))
			}
		}
	}
	for place, title := range h.titles {
		if title == "" || wanted[place] {
			continue
		}
		t.IgnoredColumns = append(t.IgnoredColumns, title)
		if t.checkUnitOfTitle(place); t.hasNumbers() && slices.Contains(unitTitles, titleKey(title)) {
			t.unitPlaces = append(t.unitPlaces, place)
		}
	}
}

func (t *Table) readLinks() (err error) {
	var places []int
	for _, column := range t.columns {
		if column.Links {
			places = append(places, t.header.places[column.Name]...)
		}
	}
	if places != nil && t.header.grid.links != nil {
		t.links, err = t.header.grid.links(places)
	}
	return err
}

// fitsHeader refuses a row whose cells do not line up with the header, or repeat it.
func (t *Table) fitsHeader(row int, cells []cell) bool {
	h := t.header
	beyond := cells[min(len(h.titles), len(cells)):]
	switch {
	case !t.checkSplitNumbers(row, cells):
	case h.grid.separator != 0 && anyText(beyond):
		t.refuseAt(row, len(h.titles), apperr.Say("ROW_TOO_LONG",
			"the row has more cells than the header; put quotation marks around a value that holds %q",
			string(h.grid.separator)))
	case slices.EqualFunc(cells, h.titles, func(c cell, title string) bool { return trim(c.text) == title }):
		t.refuseAt(row, -1, apperr.Say("HEADER_REPEATED", "repeats the header; delete the row"))
	default:
		return true
	}
	return false
}

// Refuse notes a fault that shows only after reading.
func (t *Table) Refuse(row int, column string, why *apperr.Sentence) {
	t.refuseAt(row, t.placeOf(column), why)
}

// placeOf returns -1 for a column that the file lacks.
func (t *Table) placeOf(column string) int {
	if places := t.header.places[column]; places != nil {
		return places[0]
	}
	return -1
}

func (t *Table) column(name string) Column {
	return t.columns[slices.IndexFunc(t.columns, func(c Column) bool { return c.Name == name })]
}

func (t *Table) refuseAt(row, place int, why error) {
	if t.faults++; t.faults > maxListedFaults {
		return
	}
	where := t.nameCell(row, place)
	field := apperr.InField(where.Error(), why).Fields[0]
	field.Place = where
	t.listed = append(t.listed, field)
}

// nameCell names a whole row if place is -1.
func (t *Table) nameCell(row, place int) *apperr.Sentence {
	switch titles := t.header.titles; {
	case place < 0:
		return apperr.Say("ROW_OF_FILE", "row %d", row)
	case place >= len(titles) || titles[place] == "":
		return apperr.Say("CELL_OF_FILE", "row %d, column %s", row, columnLetters(place))
	default:
		return apperr.Say("TITLED_CELL_OF_FILE", "row %d, column %s (%s)", row, columnLetters(place), titles[place])
	}
}

// Err returns the refusal that lists the faults, or nil if there are none.
func (t *Table) Err() error {
	found := apperr.Say("FAULTS_IN_FILE", "has %d faults; nothing was imported", t.faults)
	switch {
	case t.faults == 0:
		return nil
	case t.faults == 1:
		found = apperr.Say("FAULT_IN_FILE", "has 1 fault; nothing was imported")
	case t.faults > maxListedFaults:
		found = apperr.Say("MANY_FAULTS_IN_FILE", "has %d faults, of which the first %d are listed; nothing was imported",
			t.faults, maxListedFaults)
	}
	refusal := t.file.invalid(found)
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
