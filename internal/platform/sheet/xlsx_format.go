package sheet

import (
	"errors"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// numberFormat is how a workbook shows a number.
type numberFormat struct {
	isDate bool
	// code is set if the format adds to the digits, as 00000 and "A-"000 do.
	code string
	// otherUnit is set if the format shows the number in one, as $0 and 0"천원" do.
	otherUnit string
	// scratch is a workbook with one cell in that format, since excelize formats only cells.
	scratch *excelize.File
}

var (
	formatLiteral  = regexp.MustCompile(`"[^"]*"|\[[^\]]*\]|[\\_*].|(?i)general|G/표준`)
	dividedByComma = regexp.MustCompile(`[0#],+ *($|;)`)
	errLostDigits  = apperr.Say("DIGITS_LOST",
		"is a number of more than 15 digits, and Excel keeps only 15; format the column as Text, and type the value again")
)

// newNumberFormat takes the id of a built-in format, or the code of the workbook's own.
func newNumberFormat(id int, code string) *numberFormat {
	switch {
	case code != "":
	case id >= 14 && id <= 22, id >= 27 && id <= 36, id >= 45 && id <= 47, id >= 50 && id <= 58:
		return &numberFormat{isDate: true}
	case id == 11, id == 48:
		code = "0.00E+00"
	}
	format, bare := &numberFormat{}, strings.ToLower(formatLiteral.ReplaceAllString(code, ""))
	// A comma after the digits divides what is shown, so the number that is stored is in ones.
	if !dividedByComma.MatchString(bare) {
		format.otherUnit = otherUnitIn(strings.ReplaceAll(code, "[$", "["))
	}
	switch {
	case strings.ContainsAny(bare, "ymdhs"):
		format.isDate = true
	case strings.Contains(bare, "e+"), strings.ContainsAny(bare, "0#") && !strings.ContainsAny(bare, ",."):
		format.code = code
	}
	return format
}

// show returns a stored number as the text that its author meant.
func (f *numberFormat) show(stored string) (string, error) {
	value, err := storedNumber(stored)
	if errors.Is(err, errHuge) {
		err = errLostDigits
	}
	if err != nil || f.code == "" || value != math.Trunc(value) {
		return strconv.FormatFloat(value, 'f', -1, 64), err
	}
	const sheet, only = "Sheet1", "A1"
	if f.scratch == nil {
		f.scratch = excelize.NewFile() // all in memory, so there is nothing to close
		style, err := f.scratch.NewStyle(&excelize.Style{CustomNumFmt: &f.code})
		if err := errors.Join(err, f.scratch.SetCellStyle(sheet, only, only, style)); err != nil {
			return "", err
		}
	}
	if err := f.scratch.SetCellInt(sheet, only, int64(value)); err != nil {
		return "", err
	}
	shown, err := f.scratch.GetCellValue(sheet, only)
	return trim(shown), err
}
