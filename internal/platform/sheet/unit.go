package sheet

import (
	"regexp"
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// Unit is what a number counts.
type Unit int

// The units of a number. A column with no unit holds text.
const (
	Won Unit = iota + 1
	Pieces
)

// signs returns, in lower case, what may stand before or after the number. Korean Windows keeps
// its won sign in the place of the backslash.
func (u Unit) signs() []string {
	if u == Won {
		return []string{"₩", `\`, "원", "krw", "won"}
	}
	return []string{"개", "ea", "pcs"}
}

var (
	// otherUnit matches a multiple of the won or of a piece, or another currency. The 만원 of 5만원 is an amount.
	otherUnit = regexp.MustCompile(`(?i)(?:^|[^\pL\d,]|단위)(1?[십백천만억]+ ?(?:원|개)|1,?000+ ?(?:원|개|krw|won))|` +
		`(?:^|[^\pL\d,])([십백천만억]+|thousands?|millions?|'000|usd|eur|jpy|cny|gbp|dollars?|euros?|yen|달러|유로|엔화?|위안)` +
		`(?:$|[^\pL]|단위)|([$€£¥])`)
	// aboutUnits matches the words with which a note says what the table's numbers count.
	aboutUnits = regexp.MustCompile(`(?i)단위|통화|\b(?:units?|currency|(?:prices?|amounts?|figures|values)(?: are)? in)\b`)
	bracketed  = regexp.MustCompile(`[(\[]([^()\[\]\d]*)[)\]]`)
	unitTitles = []string{"단위", "통화", "화폐", "금액단위", "가격단위", "unit", "currency"}
)

// otherUnitIn returns the first unit in text that no import counts in, or "".
func otherUnitIn(text string) string {
	if found := otherUnit.FindStringSubmatch(Plain(text)); found != nil {
		return strings.Join(found[1:], "")
	}
	return ""
}

// otherUnitStated is otherUnitIn for a title or a note, which may mention money without setting a unit.
func otherUnitStated(cells []cell) string {
	var words []string
	for _, c := range cells {
		words = append(words, trim(c.text))
	}
	note := Plain(strings.Join(words, " "))
	if aboutUnits.MatchString(note) {
		return otherUnitIn(note)
	}
	for _, aside := range bracketed.FindAllStringSubmatch(note, -1) {
		if unit := otherUnitIn(aside[1]); unit != "" {
			return unit
		}
	}
	return ""
}

func errOtherUnit(unit string) *apperr.Sentence {
	return apperr.Say("OTHER_UNIT",
		"gives the unit %q, but numbers are read as single won and pieces; convert them, and delete the unit", unit)
}

// checkUnit refuses a row outside the table that gives the table's numbers another unit.
func (t *Table) checkUnit(row int, cells []cell) {
	if unit := otherUnitStated(cells); unit != "" && t.hasNumbers() {
		t.refuseAt(row, -1, errOtherUnit(unit))
	}
}

// checkUnitOfTitle does the same for a title, such as 가격(천원), and for a note beside the header.
// A column that is not read may count in whatever it likes.
func (t *Table) checkUnitOfTitle(place int) {
	title := t.header.titles[place]
	unit, key := otherUnitIn(title), titleKey(title)
	if unit == "" || !t.hasNumbers() {
		return
	}
	begins := func(name string) bool { return strings.HasPrefix(key, titleKey(name)) }
	isMissing := slices.ContainsFunc(t.header.missing, func(c Column) bool {
		return c.Unit != 0 && slices.ContainsFunc(c.names(), begins)
	})
	if isMissing || slices.ContainsFunc(unitTitles, begins) {
		t.refuseAt(t.header.row, place, errOtherUnit(unit))
	}
}

// checkUnitCells refuses a row that has another unit in a column such as 통화.
func (t *Table) checkUnitCells(row int, cells []cell) {
	for _, place := range t.unitPlaces {
		if unit := otherUnitIn(cellAt(cells, place).text); unit != "" {
			t.refuseAt(row, place, errOtherUnit(unit))
		}
	}
}

func (t *Table) hasNumbers() bool {
	return slices.ContainsFunc(t.columns, func(c Column) bool { return c.Unit != 0 })
}
