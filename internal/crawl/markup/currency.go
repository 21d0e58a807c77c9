package markup

import (
	"regexp"
	"strings"
	"sync"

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

// marks are all the marks of money, in the order in which they are tried.
var marks = func() []string {
	all := strings.Split(commonCodes, "|")
	for _, sign := range signs {
		all = append(all, sign[0])
	}
	return all
}()

func anyOf(marks ...string) string {
	quoted := make([]string, len(marks))
	for i, mark := range marks {
		quoted[i] = regexp.QuoteMeta(mark)
	}
	return "(?:" + strings.Join(quoted, "|") + ")"
}

// numberMarked matches a number with one of some marks before it (1), inside it (2) or after it (3).
func numberMarked(marks ...string) *regexp.Regexp {
	mark := anyOf(marks...)
	return regexp.MustCompile(`(?:^|[^\p{Latin}\p{Cyrillic}])(` + mark + `)\.? ?` + numberPattern +
		`|\d+(€)\d\d\b|` + numberPattern + `(?:[.,]-+)? ?(` + mark + `)(?:$|[^\p{Latin}\p{Cyrillic}])`)
}

var (
	codeInText   = regexp.MustCompile(`(?:^|[^A-Za-z])(` + commonCodes + `)(?:$|[^A-Za-z])`)
	signAtNumber = regexp.MustCompile(anyOf(marks...) + ` ?\d|\d ?` + anyOf(marks...))
	markedAnyhow = numberMarked(marks...)
	markedOnlyBy = func() (each []func() *regexp.Regexp) {
		for _, mark := range marks {
			each = append(each, sync.OnceValue(func() *regexp.Regexp { return numberMarked(mark) }))
		}
		return each
	}()
)

// markedNumberIn returns a pattern that matches in s as markedAnyhow does. That one tries every mark at every place, so
// a text that holds no more than one gets a far quicker pattern.
func markedNumberIn(s string) *regexp.Regexp {
	only, found := 0, 0
	for i, mark := range marks {
		if strings.Contains(s, mark) {
			only, found = i, found+1
		}
	}
	if found > 1 {
		return markedAnyhow
	}
	return markedOnlyBy[only]()
}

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
	if found := markedNumberIn(s).FindStringSubmatch(s); found != nil {
		return currencyCode(found[1] + found[2] + found[3])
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
