package store

import (
	"context"
	"regexp"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"github.com/pabal-dev/pabal/internal/backbone/db"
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

func (a BankAccount) checked() (BankAccount, error) {
	var faults [3]error
	a.Bank, faults[0] = web.NameField("bankAccount.bank", a.Bank, maxNameLength)
	// Each bank groups its digits in its own way, so the groups stay as they were typed.
	groups := strings.Fields(numberPunctuation.ReplaceAllString(norm.NFKC.String(a.Number), " "))
	if a.Number = strings.Join(groups, "-"); !accountDigits.MatchString(strings.Join(groups, "")) {
		faults[1] = apperr.InvalidField("bankAccount.number", "NOT_AN_ACCOUNT_NUMBER",
			"must be 7 to 16 digits, with or without hyphens")
	}
	a.Holder, faults[2] = web.NameField("bankAccount.holder", a.Holder, maxNameLength)
	return a, apperr.All(faults[:]...)
}

// HyphenatedNumber always has a hyphen, which banks ignore. A spreadsheet would take bare digits for a number, and drop
// its leading zeros or round it.
func (a BankAccount) HyphenatedNumber() string {
	if a.Number == "" || strings.Contains(a.Number, "-") {
		return a.Number
	}
	last := len(a.Number) - 3
	return a.Number[:last] + "-" + a.Number[last:]
}

// Payee is where a store's payouts go, and since when.
type Payee struct {
	BankAccount
	SetAt *time.Time
}

// Payees returns, by id, those of some stores that have a bank account.
func (s *Service) Payees(ctx context.Context, ids []string) (map[string]Payee, error) {
	found, err := stores.All(ctx, s.db, "WHERE id IN (?)", db.List[string](ids))
	payees := map[string]Payee{}
	for _, store := range found {
		if store.BankAccount != nil {
			payees[store.ID] = Payee{*store.BankAccount, store.BankAccountSetAt}
		}
	}
	return payees, err
}
