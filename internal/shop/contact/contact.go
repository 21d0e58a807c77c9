// Package contact checks postal addresses and phone numbers. They are personal, so no event or log may carry one.
package contact

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// Address is where goods go.
type Address struct {
	Recipient     string `json:"recipient"`
	Phone         string `json:"phone" doc:"Such as 010-1234-5678."`
	Postcode      string `json:"postcode" doc:"Five digits."`
	Address       string `json:"address"`
	AddressDetail string `json:"addressDetail,omitempty"`
	Memo          string `json:"memo,omitempty" doc:"For the courier."`
}

const (
	maxRecipientLength = 50
	maxAddressLength   = 200
)

// Checked validates and normalises an address. prefix starts the name of a field at fault, such as "shipping.".
func (a Address) Checked(prefix string) (Address, error) {
	var faults [6]error
	a.Recipient, faults[0] = web.NameField(prefix+"recipient", a.Recipient, maxRecipientLength)
	a.Phone, faults[1] = ParsePhone(prefix+"phone", a.Phone)
	a.Address, faults[3] = web.NameField(prefix+"address", a.Address, maxAddressLength)
	a.Postcode, faults[2] = parsePostcode(prefix+"postcode", a.Postcode, a.Address)
	a.AddressDetail, faults[4] = web.OptionalNameField(prefix+"addressDetail", a.AddressDetail, maxAddressLength)
	a.Memo, faults[5] = web.OptionalNameField(prefix+"memo", a.Memo, maxAddressLength)
	return a, apperr.All(faults[:]...)
}

// parsePostcode refuses a mainland postcode for Jeju or Ulleung, by which the seller would lose the island's surcharge.
func parsePostcode(field, typed, address string) (string, error) {
	code := norm.NFKC.String(strings.TrimSpace(typed))
	if !postcode.MatchString(code) {
		return "", apperr.InvalidField(field, "NOT_A_POSTCODE", "must be five digits, such as 04524")
	}
	for start, island := range map[string]*regexp.Regexp{"63": onJeju, "402": onUlleung} {
		if island.MatchString(address) && !strings.HasPrefix(code, start) {
			return "", apperr.InvalidField(field, "POSTCODE_OF_ANOTHER_PLACE",
				"does not fit this address, whose postcode starts with %s", start)
		}
	}
	return code, nil
}

var (
	onJeju    = regexp.MustCompile(`^(제주|서귀포)`)
	onUlleung = regexp.MustCompile(`^((경북|경상북도) ?)?울릉군`)
	postcode  = regexp.MustCompile(`^[0-9]{5}$`)
	// phone has the groups of a number with an area or mobile code, or those of a nationwide one such as 1588-0000.
	phone            = regexp.MustCompile(`^(?:(02|050[0-9]|0[1-9][0-9])([0-9]{3,4})|(1[5-9][0-9]{2}))([0-9]{4})$`)
	phonePunctuation = regexp.MustCompile(`[\s().\p{Pd}]`)
	koreanCallPrefix = regexp.MustCompile(`^\+820?`)
)

// ParsePhone reads a Korean phone number as people type it, and returns it with hyphens, such as 010-1234-5678.
// A spreadsheet keeps that form as text, where it would drop the first 0 of bare digits.
func ParsePhone(field, typed string) (string, error) {
	digits := phonePunctuation.ReplaceAllString(norm.NFKC.String(typed), "")
	groups := phone.FindStringSubmatch(koreanCallPrefix.ReplaceAllString(digits, "0"))
	if groups == nil {
		return "", apperr.InvalidField(field, "NOT_A_PHONE_NUMBER", "must be a Korean phone number, such as 010-1234-5678")
	}
	return strings.Join(slices.DeleteFunc(groups[1:], func(group string) bool { return group == "" }), "-"), nil
}
