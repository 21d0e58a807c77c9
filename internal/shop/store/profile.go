package store

import (
	"net/mail"
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/contact"
)

// Profile is what Korean law has a seller show before an order. It is public, but personal too, so no event carries it.
type Profile struct {
	TradeName       string `json:"tradeName" doc:"상호"`
	Representative  string `json:"representative" doc:"대표자"`
	Address         string `json:"address"`
	Phone           string `json:"phone" doc:"Such as 02-123-4567."`
	Email           string `json:"email"`
	BusinessNumber  string `json:"businessNumber" doc:"사업자등록번호, such as 123-45-67891."`
	MailOrderNumber string `json:"mailOrderNumber,omitempty" doc:"통신판매업 신고번호, unless the seller is exempt."`
}

const (
	maxAddressLength = 200
	maxEmailLength   = 254
)

func (p Profile) checked() (Profile, error) {
	var faults [7]error
	p.TradeName, faults[0] = web.NameField("profile.tradeName", p.TradeName, maxNameLength)
	p.Representative, faults[1] = web.NameField("profile.representative", p.Representative, maxNameLength)
	p.Address, faults[2] = web.NameField("profile.address", p.Address, maxAddressLength)
	p.Phone, faults[3] = contact.ParsePhone("profile.phone", p.Phone)
	p.Email, faults[4] = parseEmail(p.Email)
	p.BusinessNumber, faults[5] = parseBusinessNumber(p.BusinessNumber)
	p.MailOrderNumber, faults[6] = web.OptionalNameField("profile.mailOrderNumber", p.MailOrderNumber, maxNameLength)
	return p, apperr.All(faults[:]...)
}

func parseEmail(typed string) (string, error) {
	const field = "profile.email"
	email, err := web.NameField(field, typed, maxEmailLength)
	if err != nil {
		return "", err
	}
	_, domain, _ := strings.Cut(email, "@")
	if parsed, err := mail.ParseAddress(email); err != nil || parsed.Address != email || !strings.Contains(domain, ".") {
		return "", apperr.InvalidField(field, "NOT_AN_EMAIL", "must be one bare address, such as kim@example.com")
	}
	return email, nil
}

var (
	tenDigits         = regexp.MustCompile(`^[0-9]{10}$`)
	numberPunctuation = regexp.MustCompile(`[\s.\p{Pd}]`)
)

// parseBusinessNumber reads a business registration number as people type it, and returns it as 123-45-67891.
func parseBusinessNumber(typed string) (string, error) {
	const field = "profile.businessNumber"
	digits := numberPunctuation.ReplaceAllString(norm.NFKC.String(typed), "")
	if !tenDigits.MatchString(digits) || strings.Trim(digits, "0") == "" {
		return "", apperr.InvalidField(field, "NOT_A_BUSINESS_NUMBER", "must be ten digits, such as 123-45-67891")
	}
	sum := int(digits[8]-'0') * 5 / 10 // the ninth digit's product also counts with its tens
	for i, weight := range []int{1, 3, 7, 1, 3, 7, 1, 3, 5, 1} {
		sum += int(digits[i]-'0') * weight
	}
	if sum%10 != 0 {
		return "", apperr.InvalidField(field, "WRONG_CHECK_DIGIT", "has a mistyped digit: its last does not match the others")
	}
	return digits[:3] + "-" + digits[3:5] + "-" + digits[5:], nil
}
