package user

import (
	"context"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/contact"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// maxAddresses is how many addresses a user keeps. Saving another drops the one that was saved longest ago.
const maxAddresses = 10

// SavedAddress is an address that a user can order to again.
type SavedAddress struct {
	ID string `json:"addressId"`
	contact.Address
	turn int64
}

// isSameAs ignores the memo, which changes from parcel to parcel.
func (a SavedAddress) isSameAs(other contact.Address) bool {
	other.Memo = a.Memo
	return a.Address == other
}

// addressesOf returns a user's addresses, the latest first.
func addressesOf(ctx context.Context, q db.Querier, userID string) ([]SavedAddress, error) {
	return db.All(ctx, q, func(a *SavedAddress) []any { return []any{&a.ID, db.JSON(&a.Address), &a.turn} },
		"SELECT id, address, turn FROM user_addresses WHERE user_id = ? ORDER BY turn DESC", userID)
}

// saveAddress puts an address at the front, or in the place of the one with the id replaced unless that is "".
func (s *Service) saveAddress(ctx context.Context, userID, replaced string, typed contact.Address) (SavedAddress, error) {
	address, err := typed.Checked("")
	if err != nil {
		return SavedAddress{}, err
	}
	return db.Returning(ctx, s.db, func(ctx context.Context, tx *db.Tx) (SavedAddress, error) {
		// The lock keeps out a second copy, and an address of a user who is just leaving.
		if _, err := lockAccount(ctx, tx, userID); err != nil {
			return SavedAddress{}, err
		}
		kept, err := addressesOf(ctx, tx, userID)
		if err != nil {
			return SavedAddress{}, err
		}
		saved, dropped, err := placeAmong(kept, replaced, address)
		if err == nil && dropped != "" {
			err = deleteAddress(ctx, tx, userID, dropped)
		}
		if err != nil {
			return SavedAddress{}, err
		}
		return saved, tx.UpsertRows(ctx, "user_addresses (id, user_id, address, turn)",
			[][]any{{saved.ID, userID, db.JSON(&address), saved.turn}},
			db.Upsert{Key: "id", Set: "address = excluded.address, turn = excluded.turn"})
	})
}

// placeAmong gives an address its id and its turn, and names the kept one that must go for it, if any.
func placeAmong(kept []SavedAddress, replaced string, address contact.Address) (saved SavedAddress, dropped string, _ error) {
	saved = SavedAddress{ID: event.NewID(), Address: address}
	same := slices.IndexFunc(kept, func(a SavedAddress) bool { return a.isSameAs(address) })
	switch old := slices.IndexFunc(kept, func(a SavedAddress) bool { return a.ID == replaced }); {
	case old >= 0:
		saved.ID, saved.turn = replaced, kept[old].turn
	case replaced != "":
		return saved, "", errNoAddress()
	case len(kept) > 0:
		saved.turn = kept[0].turn + 1
	}
	switch {
	case same >= 0 && kept[same].ID != replaced:
		saved.ID, saved.turn, dropped = kept[same].ID, max(saved.turn, kept[same].turn), replaced
	case replaced == "" && len(kept) >= maxAddresses:
		dropped = kept[len(kept)-1].ID
	}
	return saved, dropped, nil
}

func errNoAddress() error {
	return apperr.New(apperr.NotFound, "ADDRESS_NOT_FOUND", "you have no such saved address")
}

func deleteAddress(ctx context.Context, tx *db.Tx, userID, id string) error {
	deleted, err := tx.Affect(ctx, "DELETE FROM user_addresses WHERE id = ? AND user_id = ?", id, userID)
	if err == nil && deleted == 0 {
		return errNoAddress()
	}
	return err
}
