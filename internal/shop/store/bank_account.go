package store

import (
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// BankAccount is where a store's payouts go. Only its owner and admins see it, and no event carries it.
type BankAccount struct {
	Bank   string `json:"bank" doc:"은행"`
	Number string `json:"number" doc:"계좌번호: 7 to 16 digits, with or without hyphens."`
	Holder string `json:"holder" doc:"예금주"`
}

var accountDigits = regexp.MustCompile(`^[0-9]{7,16}$`)

func (a BankAccount) checked() (_ BankAccount, err error) {
	if a.Bank, err = web.NameField("bankAccount.bank", a.Bank, maxNameLength); err != nil {
		return a, err
	}
	// Each bank groups its digits in its own way, so the groups stay as they were typed.
	groups := strings.Fields(numberPunctuation.ReplaceAllString(norm.NFKC.String(a.Number), " "))
	if a.Number = strings.Join(groups, "-"); !accountDigits.MatchString(strings.Join(groups, "")) {
		return a, apperr.InvalidField("bankAccount.number", "NOT_AN_ACCOUNT_NUMBER",
			"must be 7 to 16 digits, with or without hyphens")
	}
	a.Holder, err = web.NameField("bankAccount.holder", a.Holder, maxNameLength)
	return a, err
}
