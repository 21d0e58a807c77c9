package markup

import (
	"regexp"
	"strings"

	"golang.org/x/text/currency"
)

// signs are the marks of money, longer ones before those that they contain. A mark that several currencies share has
// no code.
var signs = [][2]string{
	{"US$", "USD"}, {"US $", "USD"}, {"CA$", "CAD"}, {"CDN$", "CAD"}, {"AU$", "AUD"}, {"AU $", "AUD"}, {"A$", "AUD"},
	{"NZ$", "NZD"}, {"HK$", "HKD"}, {"NT$", "TWD"}, {"MX$", "MXN"}, {"R$", "BRL"}, {"S$", "SGD"}, {"C$", ""},
	{"C $", ""}, {"$", ""}, {"€", "EUR"}, {"£", "GBP"}, {"₩", "KRW"}, {"￦", "KRW"}, {"원", "KRW"}, {"円", "JPY"},
	{"¥", ""}, {"￥", ""}, {"元", ""}, {"₹", "INR"}, {"₽", "RUB"}, {"руб", ""}, {"р.", ""}, {"₴", "UAH"},
	{"грн", "UAH"}, {"₸", "KZT"}, {"тг", "KZT"}, {"лв", "BGN"}, {"zł", "PLN"}, {"Kč", "CZK"}, {"₺", "TRY"},
	{"₪", "ILS"}, {"₫", "VND"}, {"đ", "VND"}, {"฿", "THB"}, {"₱", "PHP"}, {"₦", "NGN"}, {"ر.س", "SAR"},
	{"د.إ", "AED"}, {"lei", "RON"}, {"Lei", "RON"}, {"Ft", "HUF"}, {"TL", "TRY"}, {"Rp", "IDR"}, {"RM", "MYR"},
	{"Rs", ""}, {"kr", ""}, {"Kr", ""}, {"kn", ""}, {"Fr.", ""}, {"S/", "PEN"},
}

// Only common codes count in text, where ALL, TOP and CUP are words.
const commonCodes = "USD|EUR|GBP|KRW|JPY|CNY|CAD|AUD|NZD|CHF|SEK|NOK|DKK|PLN|CZK|HUF|RON|BGN|RUB|UAH|KZT|BYN|TRY|" +
	"ILS|AED|SAR|QAR|KWD|BHD|OMR|JOD|EGP|INR|PKR|HKD|TWD|SGD|MYR|THB|VND|IDR|PHP|BRL|MXN|ARS|CLP|COP|ZAR|NGN|RSD"

// signPattern matches any mark of money.
var signPattern = func() string {
	quoted := []string{commonCodes}
	for _, sign := range signs {
		quoted = append(quoted, regexp.QuoteMeta(sign[0]))
	}
	return "(?:" + strings.Join(quoted, "|") + ")"
}()

var (
	codeInText   = regexp.MustCompile(`(?:^|[^A-Za-z])(` + commonCodes + `)(?:$|[^A-Za-z])`)
	signAtNumber = regexp.MustCompile(signPattern + ` ?\d|\d ?` + signPattern)
	// markedNumber is a number with a mark of money before it (1), inside it (2) or after it (3).
	markedNumber = regexp.MustCompile(`(?:^|[^\p{Latin}\p{Cyrillic}])(` + signPattern + `)\.? ?` + numberPattern +
		`|\d+(€)\d\d\b|` + numberPattern + `(?:[.,]-+)? ?(` + signPattern + `)(?:$|[^\p{Latin}\p{Cyrillic}])`)
)

// currencyCode reads a field that should hold a code, and sometimes holds a sign.
func currencyCode(s string) string {
	s = strings.TrimSpace(s)
	if unit, err := currency.ParseISO(s); err == nil && unit != currency.XXX {
		return unit.String()
	}
	for _, sign := range signs {
		if sign[0] == s {
			return sign[1]
		}
	}
	return ""
}

// currencyIn returns the currency that a written price names beyond doubt.
func currencyIn(s string) string {
	if len(s) > maxTextBytes || plainNumber.MatchString(s) {
		return ""
	}
	if code := codeInText.FindStringSubmatch(s); code != nil {
		return code[1]
	}
	if marks := markedNumber.FindStringSubmatch(s); marks != nil {
		return currencyCode(marks[1] + marks[2] + marks[3])
	}
	return ""
}

// decimalsOf returns how many decimal places prices in a currency have.
func decimalsOf(code string) int {
	switch code {
	case "KRW", "JPY", "VND", "CLP", "ISK", "PYG", "IDR", "COP", "HUF":
		return 0
	case "KWD", "BHD", "OMR", "JOD", "TND", "LYD":
		return 3
	}
	return 2
}
