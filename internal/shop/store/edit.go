package store

import (
	"cmp"
	"math"
	"strings"
	"unicode/utf8"

	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/text"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

const (
	maxDescriptionLength = 2000
	maxNoteLength        = 500
)

// Oversight is what only an admin sets of a store.
type Oversight struct {
	CommissionPercent *float64 `json:"commissionPercent,omitempty" minimum:"0" maximum:"100" doc:"Admins only. At most two decimals."`
	Suspended         *bool    `json:"suspended,omitempty" doc:"Admins only. A suspended store takes no orders."`
	SuspensionReason  *string  `json:"suspensionReason,omitempty" doc:"Admins only. The owner sees it."`
}

// Draft is a store that is to be created.
type Draft struct {
	OwnerID     string               `json:"ownerUserId,omitempty" doc:"The caller, unless an admin calls."`
	Name        string               `json:"name"`
	Description string               `json:"description,omitempty"`
	Profile     *Profile             `json:"profile,omitempty"`
	Shipping    *event.ShippingTerms `json:"shipping,omitempty" doc:"With these terms, an order needs an address."`
	Oversight
}

// Edit holds what can be changed of a store.
type Edit struct {
	Name        *string                            `json:"name,omitempty"`
	Description *string                            `json:"description,omitempty"`
	Profile     web.Nullable[*Profile]             `json:"profile,omitempty" doc:"Replaces the whole profile."`
	Shipping    web.Nullable[*event.ShippingTerms] `json:"shipping,omitempty" nullable:"true" doc:"Replaces all four fees. null removes them."`
	BankAccount web.Nullable[*BankAccount]         `json:"bankAccount,omitempty" nullable:"true" doc:"Replaces the whole account. null removes it."`
	Oversight
}

// asEdit returns the edit that makes a blank store into the draft.
func (d Draft) asEdit() Edit {
	e := Edit{Name: &d.Name, Description: &d.Description, Oversight: d.Oversight}
	e.Profile.Sent, e.Profile.Value = d.Profile != nil, d.Profile
	e.Shipping.Sent, e.Shipping.Value = true, d.Shipping
	return e
}

// owner returns the id of the user whose store it is to be.
func (d Draft) owner(caller token.User) (string, error) {
	id, err := web.UUIDField("ownerUserId", cmp.Or(d.OwnerID, caller.ID))
	switch {
	case err != nil:
		return "", err
	case !caller.ActsFor(id):
		return "", apperr.New(apperr.Forbidden, "FORBIDDEN", "only an admin can open a store for somebody else")
	case id == token.OperatorUserID:
		return "", apperr.InvalidField("ownerUserId", "OWNER_REQUIRED", "is required with an operator's token")
	}
	return id, nil
}

func (e Edit) checked(caller token.User) (Edit, error) {
	var faults [6]error
	e.Oversight, faults[0] = e.Oversight.checked(caller)
	e.Name, faults[1] = ifSent(e.Name, parseName)
	e.Description, faults[2] = ifSent(e.Description, parseDescription)
	e.Profile.Value, faults[3] = ifSent(e.Profile.Value, Profile.checked)
	if e.Profile.Sent && e.Profile.Value == nil {
		faults[3] = apperr.InvalidField("profile", "PROFILE_REQUIRED", "can be replaced, but not removed")
	}
	e.BankAccount.Value, faults[4] = ifSent(e.BankAccount.Value, BankAccount.checked)
	if err := (event.Terms{Shipping: e.Shipping.Value}).Validate(); err != nil {
		faults[5] = apperr.InField("shipping", err)
	}
	return e, apperr.All(faults[:]...)
}

func (o Oversight) checked(caller token.User) (_ Oversight, err error) {
	if o != (Oversight{}) && !caller.IsAdmin() {
		return o, apperr.New(apperr.Forbidden, "FORBIDDEN", "only an admin sets a store's commission or suspension")
	}
	if o.CommissionPercent, err = ifSent(o.CommissionPercent, parseCommission); err != nil {
		return o, err
	}
	o.SuspensionReason, err = ifSent(o.SuspensionReason, func(typed string) (string, error) {
		return web.OptionalNameField("suspensionReason", typed, maxNoteLength)
	})
	return o, err
}

// with returns the store as a checked edit leaves it, at the same version.
func (s Store) with(e Edit) (Store, error) {
	if s.Status == Deleted {
		return s, apperr.New(apperr.Conflict, "STORE_DELETED", "this store is deleted; an admin can restore it")
	}
	assign(&s.Name, e.Name)
	assign(&s.Description, e.Description)
	assign(&s.Profile, e.Profile.Pointer())
	assign(&s.Shipping, e.Shipping.Pointer())
	assign(&s.BankAccount, e.BankAccount.Pointer())
	assign(&s.CommissionPercent, e.CommissionPercent)
	assign(&s.Suspended, e.Suspended)
	if !s.Suspended {
		s.SuspensionReason = ""
	}
	assign(&s.SuspensionReason, e.SuspensionReason)
	if !s.Suspended && s.SuspensionReason != "" {
		return s, apperr.InvalidField("suspensionReason", "NOT_SUSPENDED", "is only for a store that is suspended")
	}
	return s, nil
}

func assign[T any](field, sent *T) {
	if sent != nil {
		*field = *sent
	}
}

func ifSent[T any](sent *T, parse func(T) (T, error)) (*T, error) {
	if sent == nil {
		return nil, nil
	}
	parsed, err := parse(*sent)
	return &parsed, err
}

func parseName(typed string) (string, error) { return web.NameField("name", typed, maxNameLength) }

// parseDescription keeps the lines of what was typed.
func parseDescription(typed string) (string, error) {
	var lines []string
	for line := range strings.Lines(typed) {
		lines = append(lines, text.Name(line))
	}
	description := strings.TrimSpace(strings.Join(lines, "\n"))
	if utf8.RuneCountInString(description) > maxDescriptionLength {
		return "", apperr.InvalidField("description", "TOO_MANY_CHARACTERS",
			"is longer than the limit of %d characters", maxDescriptionLength)
	}
	return description, nil
}

func parseCommission(percent float64) (float64, error) {
	if percent < 0 || percent > 100 || math.Round(percent*100)/100 != percent {
		return 0, apperr.InvalidField("commissionPercent", "NOT_A_COMMISSION",
			"must be from 0 to 100, with at most two decimals")
	}
	return math.Abs(percent), nil // JSON has a -0
}
