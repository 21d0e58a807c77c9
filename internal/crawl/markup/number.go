package markup

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/pabal-dev/pabal/internal/crawl/money"
)

// notation is how a number was written, which decides what "1.299" means.
type notation int

const (
	forPeople notation = iota
	forMachines
	asNumber
)

const numberPattern = `(?:\d{1,3}(?:[ '’]\d{3})+\b|\d+)(?:[.,]\d+)*(?:[.,]?` + seam + `\d+| ?[.,] ?\d\d\b)?`

var (
	anyNumber   = regexp.MustCompile(numberPattern)
	plainNumber = regexp.MustCompile(`^-?\d+(\.\d+)?([eE][-+]?\d+)?$`)
	grouped     = regexp.MustCompile(`^[1-9]\d{0,2}((,\d\d)*(,\d{3})+|(\.\d{3})+)$`)
	raisedCents = regexp.MustCompile(`(\d)[.,]?(?:` + seam + `|(€))(\d\d)\b`)
	// What makes a number no price: a minus, a rate, a word for a multiple or a count, or cents alone.
	notPlain = regexp.MustCompile(`^[-−]\D{0,3}\d|^\D{0,3}[-−]\d|\d ?(%|[만천억万千개]|[kKM]\b)|문의|` +
		`^[^\d\pL]*[.,]\d`)
)

// amount reads a text that holds one price. It returns nil for 0, for several numbers, and for a number in doubt.
func (d *document) amount(s string, written notation, code string) *money.Amount {
	if isUnambiguous(s) {
		return exact(s)
	}
	s = strings.Join(strings.Fields(html.UnescapeString(s[:min(len(s), maxTextBytes)])), " ")
	if written == asNumber && (decimalsOf(code) > 0 || !grouped.MatchString(s)) {
		return exact(s)
	}
	if notPlain.MatchString(s) {
		return nil
	}
	if code == "" {
		code = currencyIn(s)
	}
	if !plainNumber.MatchString(s) {
		written = forPeople
	}
	numbers := anyNumber.FindAllString(raisedCents.ReplaceAllString(s, "$1·$3$2"), 3)
	if cents := raisedCents.FindStringSubmatch(s); cents != nil && len(numbers) == 2 && decimalsOf(code) == 2 {
		return joined(bare(numbers[0]), cents[3])
	}
	if len(numbers) != 1 || strings.Contains(numbers[0], seam) {
		return nil
	}
	number := bare(numbers[0])
	last := strings.LastIndexAny(number, ".,")
	switch {
	case last < 0:
		return exact(number)
	case !grouped.MatchString(number):
		if strings.IndexByte(number, number[last]) != last {
			return nil // A date, or a version.
		}
		return joined(number[:last], number[last+1:])
	case strings.IndexAny(number, ".,") != last:
		return joined(number, "0")
	}
	return d.eitherWay(number, written, code)
}

// isUnambiguous reports a number such as 39 or 19.99, as most markup has, which means the same in every notation.
func isUnambiguous(s string) bool {
	whole, cents, hasPoint := strings.Cut(s, ".")
	return whole != "" && len(cents) <= 2 && hasPoint == (cents != "") && strings.Trim(whole+cents, "0123456789") == ""
}

// eitherWay decides whether the one mark in "39,000" or "1.299" parts thousands or decimals.
func (d *document) eitherWay(number string, written notation, code string) *money.Amount {
	at := len(number) - 4
	large, small := joined(number, "0"), joined(number[:at], number[at+1:])
	isPoint := number[at] == '.'
	switch decimals := decimalsOf(code); {
	case decimals == 0:
		return large
	case decimals == 3 && isPoint:
		return small
	case decimals == 3:
		return nil
	case !isPoint && (code != "EUR" || written == forPeople):
		return large // These currencies have no third decimal place.
	case written == forPeople && (d.writesDecimalComma() || code == "EUR" && !strings.HasPrefix(d.language, "en")):
		return large
	}
	// Markup should use a decimal point, but some shops copy the text of the page into it.
	rounded := exact(small.Decimal().StringFixed(2))
	switch {
	case written == forPeople:
		return nil
	case d.shows(rounded):
		return small
	case d.shows(large):
		return large
	case !d.writesDecimalComma() && slices.Contains([]string{"USD", "GBP", "CAD", "AUD", "NZD", "CNY"}, code):
		return small
	}
	return nil
}

func (d *document) writesDecimalComma() bool {
	language, region, _ := strings.Cut(d.language, "-")
	const languages = " bg ca cs da de el es et fi fr hr hu id is it lt lv nb nl no pl pt ro ru sk sl sr sv tr uk vi "
	return strings.Contains(languages, " "+language+" ") && !slices.Contains([]string{"ch", "mx", "us", "pe"}, region)
}

var blanks = strings.NewReplacer(" ", "", "'", "", "’", "")

func bare(number string) string { return blanks.Replace(number) }

func digitsOf(s string) string {
	return strings.Map(func(r rune) rune {
		if r < '0' || r > '9' {
			return -1
		}
		return r
	}, s)
}

func joined(whole, fraction string) *money.Amount {
	if strings.ContainsAny(whole, ".,") && !grouped.MatchString(whole) {
		return nil
	}
	return exact(digitsOf(whole) + "." + fraction)
}

func exact(number string) *money.Amount {
	amount, err := money.Parse(number)
	if err != nil {
		return nil
	}
	return amount.AsPrice()
}

// shows reports whether a reader sees the amount anywhere on the page, in any country's notation.
func (d *document) shows(amount *money.Amount) bool {
	if d.shown == nil {
		d.shown = map[string]bool{}
		walk(d.root, func(n *html.Node) bool {
			if n.Type == html.TextNode && hasDigit(n.Data) {
				for _, number := range anyNumber.FindAllString(strings.Join(strings.Fields(n.Data), " "), 100) {
					whole, cents := number, "0"
					if at := strings.LastIndexAny(number, ".,"); at >= 0 && len(number)-at <= 3 {
						whole, cents = number[:at], number[at+1:]
					}
					if seen := exact(digitsOf(whole) + "." + cents); seen != nil {
						d.shown[seen.String()] = true
					}
				}
			}
			return !isCode(n)
		})
	}
	return amount != nil && d.shown[amount.String()]
}

// lower reports whether a is a price, and b is none or a higher one.
func lower(a, b *money.Amount) bool { return a != nil && (b == nil || a.Compare(*b) < 0) }

func equal(a, b *money.Amount) bool { return a != nil && b != nil && *a == *b }

// above returns the normal price if it is one that the price is a discount from.
func above(normal, price *money.Amount) *money.Amount {
	if lower(price, normal) {
		return normal
	}
	return nil
}
