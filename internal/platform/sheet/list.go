package sheet

import (
	"errors"
	"slices"
)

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
