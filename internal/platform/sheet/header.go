package sheet

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// headerWithin is how many non-empty rows are searched for the header.
const headerWithin = 50

// Column is one that an import reads. A header matches its name or an alias whatever the case,
// spacing and punctuation.
type Column struct {
	Name    string
	Aliases []string
	// Optional says that the column may be missing, and its cells empty.
	Optional bool
	// Or names an optional column that a file may have instead of this one. The reader of a row chooses between them.
	Or string
	// Links says that the column's hyperlinks are wanted, which Row.Link then returns.
	Links bool
	// Unit is set for a column of numbers.
	Unit Unit
	// ListTitles, if there are any, let a file be a bare list of the first column, with no header. They are
	// the words that can head such a list, but would be too vague among other columns.
	ListTitles []string
}

func (c Column) names() []string { return append([]string{c.Name}, c.Aliases...) }

// IsTitled reports whether a header with this title would be the column's.
func (c Column) IsTitled(title string) bool {
	key := titleKey(title)
	return slices.ContainsFunc(c.names(), func(name string) bool { return titleKey(name) == key })
}

// header is a candidate for the header row of a grid.
type header struct {
	grid   grid
	row    int
	titles []string
	// places holds the indexes at which each column was found, by its name.
	places  map[string][]int
	missing []Column
}

var (
	titleNote = regexp.MustCompile(`[(\[]\s*(원|₩|krw|won|개|필수|선택|` +
		`required|optional|(?:vat|부가세)\s*포함|incl\.? vat|vat included)\s*[)\]]`)
	errStopSearch = errors.New("the search is over")
)

// titleKey keeps the signs of other currencies, so that price ($) is not the price.
func titleKey(title string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r != '₩' && unicode.Is(unicode.Sc, r) {
			return r
		}
		return -1
	}, titleNote.ReplaceAllString(strings.ToLower(Plain(title)), ""))
}

func readHeader(g grid, row int, cells []cell, columns []Column) header {
	h := header{grid: g, row: row, places: map[string][]int{}}
	keys := make([]string, len(cells))
	for i, c := range cells {
		h.titles, keys[i] = append(h.titles, excerpt(trim(c.text))), titleKey(c.text)
	}
	for _, column := range columns {
		for _, name := range column.names() {
			wanted := titleKey(name)
			for i, key := range keys {
				if key == wanted {
					h.places[column.Name] = append(h.places[column.Name], i)
				}
			}
		}
	}
	for _, column := range columns {
		if h.places[column.Name] == nil && h.places[column.Or] == nil && !column.Optional {
			h.missing = append(h.missing, column)
		}
	}
	return h
}

func (h header) isComplete() bool { return h.row > 0 && len(h.missing) == 0 }

// width counts the columns up to the last that has a title.
func (h header) width() int {
	width := len(h.titles)
	for width > 0 && h.titles[width-1] == "" {
		width--
	}
	return width
}

// beats prefers a header that lacks nothing, and then the one that names more columns.
func (h header) beats(other header) bool {
	if h.isComplete() != other.isComplete() {
		return h.isComplete()
	}
	return len(h.places) > len(other.places)
}

// searchGrid returns the first row that has every required column, or else the nearest to it.
func searchGrid(g grid, columns []Column) (header, error) {
	best, seen := header{}, 0
	err := g.scan(func(row int, cells []cell) error {
		if !anyText(cells) {
			return nil
		}
		if h := readHeader(g, row, cells, columns); h.beats(best) {
			best = h
		}
		if seen++; best.isComplete() || seen == headerWithin {
			return errStopSearch
		}
		return nil
	})
	return best, endSearch(err)
}

func findHeader(file File, grids []grid, columns []Column) (header, error) {
	var best header
	for _, g := range grids {
		h, err := searchGrid(g, columns)
		if err != nil {
			return h, err
		}
		if g.separator == 0 && h.isComplete() && best.isComplete() {
			return h, file.invalid(apperr.Say("SEVERAL_SHEETS",
				"has the columns on more than one sheet, %q and %q; delete or hide all but one",
				excerpt(best.grid.sheet), excerpt(g.sheet)))
		}
		if h.beats(best) {
			best = h
		}
	}
	if best.row > 0 {
		return best, nil
	}
	if len(columns[0].ListTitles) > 0 {
		if list, found, err := findList(grids, columns[0]); found || err != nil {
			return list, err
		}
	}
	required := slices.DeleteFunc(slices.Clone(columns), func(c Column) bool { return c.Optional })
	return best, file.invalid(apperr.Say("NO_HEADER",
		"has no header: one of its first %d rows must name %s, and text must be separated by commas, semicolons or tabs",
		headerWithin, describe(required...)))
}

func describe(columns ...Column) string {
	names := make([]string, len(columns))
	for i, c := range columns {
		if names[i] = c.Name; len(c.Aliases) > 0 {
			names[i] = fmt.Sprintf("%s (%s)", c.Name, c.Aliases[0])
		}
		if c.Or != "" {
			names[i] += " / " + c.Or
		}
	}
	return strings.Join(names, ", ")
}

// findList reads a file that has no header as a list of the one column that may stand alone. The header that it
// returns has no titles, and its row is the last one above the list.
func findList(grids []grid, column Column) (list header, found bool, err error) {
	for _, g := range grids {
		h, isList, err := searchList(g, column)
		switch {
		case err != nil:
			return list, false, err
		case h.places == nil: // an empty sheet
		case !isList, found && g.separator == 0:
			return list, false, nil
		case !found:
			list, found = h, true
		}
	}
	return list, found, nil
}

// searchList reports whether a grid's first rows, remarks apart, each have one cell, in the same column.
func searchList(g grid, column Column) (h header, isList bool, err error) {
	h, isList = header{grid: g}, true
	seen := 0
	err = g.scan(func(row int, cells []cell) error {
		place := slices.IndexFunc(cells, hasText)
		if place < 0 || isNote(cells) || isTotal(cells) {
			return nil
		}
		if h.places == nil {
			h.row, h.titles, h.places = row-1, make([]string, place+1), map[string][]int{column.Name: {place}}
			key := titleKey(cells[place].text)
			if slices.ContainsFunc(column.ListTitles, func(title string) bool { return titleKey(title) == key }) {
				h.row = row
			}
		}
		isList = place == len(h.titles)-1 && !anyText(cells[place+1:])
		if seen++; !isList || seen == headerWithin {
			return errStopSearch
		}
		return nil
	})
	return h, isList, endSearch(err)
}

// endSearch drops the errors that only end a search. Valid text has syntax errors under the wrong separator.
func endSearch(err error) error {
	if _, syntax := errors.AsType[syntaxError](err); syntax || errors.Is(err, errStopSearch) {
		return nil
	}
	return err
}
