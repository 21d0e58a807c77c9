package sheet

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestNumbersAsPeopleSpellThem(t *testing.T) {
	for _, typed := range []string{
		"1047600", "+1047600", "1,047,600", "₩1,047,600", "₩ 1,047,600", `\1,047,600`, "1047600원", "1,047,600 원", "KRW 1,047,600", "1047600.00",
		"1047600.000", "1,047,600.00", "1.047.600", "1.047.600,00", "1047600,00", "1 047 600", "1'047'600", "１０４７６００", "1.047600E+06",
	} {
		value, err := parseWhole(typed, Won, false)
		require.NoError(t, err, typed)
		assert.EqualValues(t, 1047600, value, typed)
	}
	for typed, want := range map[string]int64{"12,000": 12000, "12개": 12, "12 EA": 12, "-": 0, "-1,000": -1000, "12.0": 12, "0.000": 0} {
		value, err := parseWhole(typed, Pieces, false)
		require.NoError(t, err, typed)
		assert.Equal(t, want, value, typed)
	}
}

func TestNumbersThatAreNotGuessedAt(t *testing.T) {
	for typed, want := range map[string]error{
		"1.234": errAmbiguous, "12.000": errAmbiguous, "120,00": errAmbiguous, "1,047.600.000": errAmbiguous,
		"1.05E+06": errShortened, "1,05E+06": errShortened, "1.25E+01": errFraction, "1047600.5": errFraction, "1,047.50": errFraction,
		"1,047,60": errNotNumber, "10,47,600": errNotNumber, "$100": errNotNumber, "3만원": errNotNumber, "12개": errNotNumber,
		"원": errNotNumber, "10²": errNotNumber, "0x10": errNotNumber, "1_000": errNotNumber, "99999999999999999999": errHuge,
	} {
		_, err := parseWhole(typed, Won, false)
		assert.Equal(t, want, err, typed)
	}
}

// Whatever is accepted has the digits that were typed, but for zeros at either end.
func FuzzParseWhole(f *testing.F) {
	for _, seed := range []string{"1,047,600", "₩１２,000.00원", "1.234", "-1 000,0", "1.05E+06", "-"} {
		f.Add(seed, false)
	}
	f.Fuzz(func(t *testing.T, typed string, decimalComma bool) {
		value, err := parseWhole(typed, Won, decimalComma)
		if err != nil {
			return
		}
		significant := func(text string) string {
			return strings.Trim(strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r < '0' || r > '9' }), ""), "0")
		}
		mantissa, _, _ := strings.Cut(strings.ToLower(Plain(typed)), "e+")
		assert.Equal(t, significant(mantissa), significant(strconv.FormatInt(value, 10)))
	})
}
