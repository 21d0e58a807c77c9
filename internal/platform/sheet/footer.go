package sheet

import (
	"regexp"
	"slices"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

const maxFooterRows = 50

// SkippedRow is a total or a note below the table.
type SkippedRow struct {
	Row int `json:"row"`
	// Text is the start of its first cell.
	Text string `json:"text"`
}

var (
	totalLabel = regexp.MustCompile(`^(?i)[\[(<]?(?:(?:총|전체)? ?합 ?계|총 ?계|소 ?계|총 ?합|계|(?:grand |sub ?)?totals?)[\])>]?` +
		`(?: ?:| ?[:( ] ?[0-9,]+ ?\pL*\)?)?$|^총 ?[0-9,]+ ?\pL+$`)
	noteMark = regexp.MustCompile("^(?i)(?:※|```|~~~|[#*]+ |// |(?:주|비고|참고|메모|출처|단위|notes?|source) ?[:)]|\\(단위|-? ?이하 ?여백)")
	// A sku may begin so too, but then its row has more cells.
	loneNoteMark = regexp.MustCompile(`^(?:[#*]|//)`)
)

// isRemark reports whether a row that is not empty is a total, a note or a code fence.
func (t *Table) isRemark(cells []cell) bool {
	first := slices.IndexFunc(cells, hasText)
	whole := t.hasNumbers() && t.hasRequiredCells(cells)
	if first != t.placeOf(t.columns[0].Name) && whole {
		return false // a product may be named Total
	}
	return isTotal(cells) || (isNote(cells) && !whole)
}

func (t *Table) hasRequiredCells(cells []cell) bool {
	return !slices.ContainsFunc(t.columns, func(c Column) bool {
		return !c.Optional && !hasText(cellAt(cells, t.placeOf(c.Name)))
	})
}

// firstText returns the first text of a row that is not empty.
func firstText(cells []cell) string { return trim(cells[slices.IndexFunc(cells, hasText)].text) }

func isTotal(cells []cell) bool { return totalLabel.MatchString(firstText(cells)) }

func isNote(cells []cell) bool {
	first := slices.IndexFunc(cells, hasText)
	text := trim(cells[first].text)
	return noteMark.MatchString(text) || loneNoteMark.MatchString(text) && !anyText(cells[first+1:])
}

// skip sets a remark aside, assuming that the table has ended.
func (t *Table) skip(row int, cells []cell) {
	if len(t.SkippedRows) == maxFooterRows {
		t.refuseSkipped()
	}
	t.checkUnit(row, cells)
	t.SkippedRows = append(t.SkippedRows, SkippedRow{Row: row, Text: excerpt(firstText(cells))})
}

// refuseSkipped refuses the skipped rows when the table goes on after all, since they may then be data.
func (t *Table) refuseSkipped() {
	for _, skipped := range t.SkippedRows {
		t.refuseAt(skipped.Row, -1, apperr.Say("REMARK_INSIDE_TABLE",
			"%q looks like a total or a note inside the table; delete the row, or move it below", skipped.Text))
	}
	t.SkippedRows = nil
}
