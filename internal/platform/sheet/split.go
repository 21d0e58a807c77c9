package sheet

import (
	"regexp"
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// The two cells that 520,000원 becomes when it is typed into a CSV with no quotation marks.
var (
	numberHead = regexp.MustCompile(`^ *[₩￦\\]? *[1-9][0-9]{0,2}$`)
	numberTail = regexp.MustCompile(`^([0-9]{3})(\.[0-9]+)? *(원|개)? *$`)
)

// checkSplitNumbers refuses a row in which a comma may have cut a number in two, and reports whether there is none.
func (t *Table) checkSplitNumbers(row int, cells []cell) bool {
	if t.header.grid.separator != ',' {
		return true
	}
	for _, column := range t.columns {
		place := t.placeOf(column.Name)
		head, tail := cellAt(cells, place), cellAt(cells, place+1)
		if column.Unit == 0 || head.quoted || tail.quoted || len(tail.text) < 3 || !numberHead.MatchString(head.text) {
			continue
		}
		parts := numberTail.FindStringSubmatch(tail.text)
		if parts == nil {
			continue
		}
		typed := trim(head.text + "," + tail.text)
		if len(cells) > len(t.header.titles) || anyText(cells[min(t.header.width(), len(cells)):]) {
			t.refuseAt(row, place, apperr.Say("NUMBER_SPLIT_IN_LONG_ROW",
				"the row has more cells than the header, and the number %s looks split; "+
					"put quotation marks around it", typed))
			return false
		}
		// The row fits, perhaps because its last cell was left out. Two numbers that are both read, such as a price of
		// 500 and a stock of 100, are accepted.
		isUnread := !slices.ContainsFunc(t.columns, func(c Column) bool { return t.placeOf(c.Name) == place+1 })
		isNote := slices.Contains(noteTitles, titleKey(t.header.titles[place+1]))
		if parts[1] == "000" || slices.Contains(column.Unit.signs(), parts[3]) || isNote || isUnread && column.Unit == Won {
			t.refuseAt(row, place, apperr.Say("NUMBER_SPLIT",
				"the number %s looks split; put quotation marks around it, or around %s if that is the whole number",
				typed, strings.TrimSpace(head.text)))
			return false
		}
	}
	return true
}

// noteTitles head the columns that a row is most likely to leave out.
var noteTitles = []string{"", "비고", "메모", "참고", "note", "notes", "memo", "remark", "remarks", "comment", "comments"}
