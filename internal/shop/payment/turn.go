package payment

import (
	"cmp"
	"context"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// turn is one transaction on the way to paying: the customer's request, or a step of a check. The turns of different
// payments share a db.Group.
type turn struct {
	paymentID string
	// key is the one that a request presents.
	key string
	// lease is a check's.
	lease *bus.Lease

	// lockTurns fills these. payment is nil if it could not be had.
	payment *Payment
	// contested means that another payment was given the same key, and lost that Toss has tied the key to that one.
	contested, lost bool
}

// take runs work with the turn's payment locked.
func (s *Service) take(ctx context.Context, t turn, work func(ctx context.Context, tx *db.Tx, t turn) error) error {
	return s.turns.For(t.paymentID, &t).Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		if t.payment == nil {
			return errNoPayment()
		}
		return work(ctx, tx, t)
	})
}

func lockTurns(ctx context.Context, tx *db.Tx, turns []*turn) error {
	var (
		ids, keys db.List[string]
		leases    []*bus.Lease
	)
	for _, t := range turns {
		if ids = append(ids, t.paymentID); t.lease != nil {
			leases = append(leases, t.lease)
		}
	}
	if err := bus.HoldLeases(ctx, tx, leases...); err != nil {
		return err
	}
	locked, err := payments.All(ctx, tx, "WHERE id IN (?) FOR UPDATE"+db.SkipLockedIfShared(turns), ids)
	if err != nil {
		return err
	}
	byID := db.ByKey(locked, func(p Payment) string { return p.ID })
	for _, t := range turns {
		if t.payment = byID[t.paymentID]; t.unprovenKey() != "" {
			keys = append(keys, t.unprovenKey())
		}
	}
	holders, err := holdersOf(ctx, tx, keys)
	for _, t := range turns {
		isRival := func(h keyHolder) bool { return h.key == t.unprovenKey() && h.paymentID != t.paymentID }
		t.contested = slices.ContainsFunc(holders, isRival)
		t.lost = slices.ContainsFunc(holders, func(h keyHolder) bool { return isRival(h) && h.verified })
	}
	return err
}

// unprovenKey returns the key that the turn depends on, if Toss has yet to say whose it is.
func (t *turn) unprovenKey() string {
	if t.payment != nil && t.payment.Status == Requested && !t.payment.verified {
		return cmp.Or(t.key, t.payment.key)
	}
	return t.key
}

// keyHolder is a payment that was given a key.
type keyHolder struct {
	key, paymentID string
	verified       bool
}

func holdersOf(ctx context.Context, q db.Querier, keys db.List[string]) ([]keyHolder, error) {
	if len(keys) == 0 {
		return nil, nil
	}
	return db.All(ctx, q, func(h *keyHolder) []any { return []any{&h.key, &h.paymentID, &h.verified} },
		"SELECT presented_key, id, payment_key IS NOT NULL FROM payments WHERE presented_key IN (?)", keys)
}
