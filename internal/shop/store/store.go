package store

import (
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

const maxNameLength = 100

// Status says whether a store trades.
type Status string

// The statuses.
const (
	Active  Status = "ACTIVE"
	Deleted Status = "DELETED"
)

// Store is one seller's shop in the marketplace.
type Store struct {
	ID        string     `json:"storeId"`
	OwnerID   string     `json:"ownerUserId"`
	Name      string     `json:"name"`
	Status    Status     `json:"status" enum:"ACTIVE,DELETED"`
	Version   int64      `json:"version"`
	CreatedAt time.Time  `json:"createdAt"`
	DeletedAt *time.Time `json:"deletedAt"`

	Description       string               `json:"description" doc:"Plain text."`
	Profile           *Profile             `json:"profile,omitempty"`
	Shipping          *event.ShippingTerms `json:"shipping,omitempty"`
	CommissionPercent float64              `json:"commissionPercent"`
	Suspended         bool                 `json:"suspended" doc:"An admin has stopped its sales."`
	SuspensionReason  string               `json:"suspensionReason,omitempty"`

	BankAccount *BankAccount `json:"bankAccount,omitempty" doc:"Where its payouts go."`
	// BankAccountSetAt lets an admin notice a change before paying, as by somebody who has stolen the owner's password.
	BankAccountSetAt *time.Time `json:"bankAccountSetAt,omitempty" doc:"When that last changed."`
}

// AsEvent returns the store as other services know it.
func (s Store) AsEvent() event.Store {
	return event.Store{
		StoreID: s.ID, OwnerID: s.OwnerID, Name: s.Name, DeletedAt: s.DeletedAt, Version: s.Version,
		Suspended: s.Suspended, Terms: event.Terms{Shipping: s.Shipping, CommissionPercent: s.CommissionPercent},
	}
}

func (s Store) checkAccess(user token.User) error {
	if !user.Manages(s.OwnerID) {
		return apperr.New(apperr.Forbidden, "FORBIDDEN", "this store belongs to another owner")
	}
	return nil
}

func (s *Store) delete(now time.Time) {
	s.Status, s.DeletedAt, s.Version = Deleted, &now, s.Version+1
}

func (s *Store) restore(now time.Time, window time.Duration) error {
	if lastChance := s.DeletedAt.Add(window); now.After(lastChance) {
		return apperr.New(apperr.Conflict, "RESTORE_WINDOW_PASSED",
			"this store could be restored until %s", lastChance.Format(time.RFC3339))
	}
	s.Status, s.DeletedAt, s.Version = Active, nil, s.Version+1
	return nil
}
