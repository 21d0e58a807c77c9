package sheet

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

var (
	errNotNumber = apperr.Say("CELL_NOT_A_NUMBER", "is not a number; write digits, as in 1047600 or 1,047,600")
	errFraction  = apperr.Say("CELL_NOT_WHOLE", "is not a whole number")
	errAmbiguous = apperr.Say("CELL_AMBIGUOUS",
		"is ambiguous, since its separator could mark thousands or decimals; write only the digits of the whole number")
	errShortened = apperr.Say("NUMBER_SHORTENED",
		"is a number that Excel has shortened; format the column as Number, and check the value")
	errHuge = apperr.Say("CELL_TOO_LARGE", "is too large")

	// The parts are the whole number, its separator of thousands, the decimal mark and the decimals.
	grouped   = regexp.MustCompile(`^([1-9][0-9]{0,2}(?:([,. '’])[0-9]{3})+)(?:([.,])([0-9]+))?$`)
	ungrouped = regexp.MustCompile(`^([0-9]+)()(?:([.,])([0-9]+))?$`)
)

// parseWhole reads a number as people and Excel spell it. decimalComma says that the file comes
// from where 12,00 is twelve, and not a slip for 12,000.
func parseWhole(typed string, unit Unit, decimalComma bool) (int64, error) {
	if value, err := strconv.ParseInt(typed, 10, 64); err == nil {
		return value, nil
	}
	number := trim(strings.ToLower(Plain(typed)))
	for _, sign := range unit.signs() {
		number = trim(strings.TrimSuffix(strings.TrimPrefix(number, sign), sign))
	}
	if number == "-" { // how the accounting formats show 0
		return 0, nil
	}
	number, negative := strings.CutPrefix(strings.Replace(number, "−", "-", 1), "-")
	digits, err := wholeDigits(number, decimalComma)
	if err != nil {
		return 0, err
	}
	value, err := strconv.ParseInt(digits, 10, 64)
	if err != nil {
		return 0, errHuge
	}
	if negative {
		value = -value
	}
	return value, nil
}

func wholeDigits(number string, decimalComma bool) (string, error) {
	if scientific.MatchString(number) {
		return spelledOut(number)
	}
	parts := grouped.FindStringSubmatch(number)
	if parts == nil {
		parts = ungrouped.FindStringSubmatch(number)
	}
	if parts == nil {
		return "", errNotNumber
	}
	whole, thousands, mark, decimals := parts[1], parts[2], parts[3], parts[4]
	digits := strings.ReplaceAll(whole, thousands, "")
	switch {
	case thousands == "." && mark == "" && strings.Count(whole, ".") == 1,
		thousands == "" && mark == "," && !decimalComma && len(whole) <= 3,
		thousands != "" && mark != "" && len(decimals) == 3 && thousands != "," && thousands != ".",
		strings.Trim(digits, "0123456789") != "":
		return "", errAmbiguous
	case mark != "" && mark == thousands:
		return "", errNotNumber
	case strings.Trim(decimals, "0") != "":
		return "", errFraction
	}
	return digits, nil
}

// spelledOut takes a number with an exponent only if no digit is missing: 1.047600E+06, not 1.05E+06.
func spelledOut(number string) (string, error) {
	mantissa, exponent, _ := strings.Cut(number, "e+")
	digits := mantissa[:1] + mantissa[min(len(mantissa), 2):]
	places, err := strconv.Atoi(exponent)
	switch {
	case err != nil || places >= len(digits):
		return "", errShortened
	case strings.Trim(digits[places+1:], "0") != "":
		return "", errFraction
	}
	return digits[:places+1], nil
}

// storedNumber reads a workbook's number to the 15 digits that Excel shows, which drops the noise
// in a formula's result, such as 11000.000000000002.
func storedNumber(stored string) (float64, error) {
	value, err := strconv.ParseFloat(stored, 64)
	if err != nil || math.IsNaN(value) {
		return 0, errNotNumber
	}
	value, err = strconv.ParseFloat(strconv.FormatFloat(value, 'g', maxDigits, 64), 64)
	if err != nil || math.Abs(value) >= math.Pow10(maxDigits) {
		return 0, errHuge
	}
	return value, nil
}

func storedWhole(stored string) (int64, error) {
	value, err := storedNumber(stored)
	if err == nil && value != math.Trunc(value) {
		err = errFraction
	}
	return int64(value), err
}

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
