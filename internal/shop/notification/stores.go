package notification

import (
	"cmp"
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

func (s *Service) followStores() {
	handle(s.bus, event.StoreCreated, s.notifyOfSuspension) // an admin can create one that is suspended
	handle(s.bus, event.StoreUpdated, s.notifyOfSuspension)
	handle(s.bus, event.StoreDeleted, func(ctx context.Context, tx *db.Tx, e event.Store) error {
		return s.notify(ctx, tx, toOwner(e, StoreDeleted))
	})
	handle(s.bus, event.StoreApplicationChanged, s.notifyOfApplication)
	handle(s.bus, event.PayoutRecorded, s.notifyOfPayout)
}

// toOwner is about one version of the store, since a store can be deleted or suspended again.
func toOwner(e event.Store, kind Kind) notice {
	return notice{
		reader: e.OwnerID, kind: kind, about: numbered(e.StoreID, e.Version),
		facts: facts{Name: cmp.Or(plainName(e.Name), e.StoreID)},
	}
}

// suspension is a store's row in notification_stores.
type suspension struct {
	suspended      bool
	since, version int64
}

var suspensions = db.Source[suspension]{
	From: "notification_stores", Columns: "suspended, since, version",
	Fields: func(s *suspension) []any { return []any{&s.suspended, &s.since, &s.version} },
}

// notifyOfSuspension tells an owner when the newest version of their store differs from what they were last told.
func (s *Service) notifyOfSuspension(ctx context.Context, tx *db.Tx, e event.Store) error {
	err := tx.UpsertRows(ctx, "notification_stores (id, suspended, since, version)", [][]any{{e.StoreID, false, 0, e.Version}},
		db.IfNewer("notification_stores", "id"))
	if err != nil {
		return err
	}
	known, err := suspensions.One(ctx, tx, "WHERE id = ?", e.StoreID)
	if err != nil || known.version > e.Version || known.suspended == e.Suspended {
		return err
	}
	err = tx.Exec(ctx, "UPDATE notification_stores SET suspended = ?, since = ? WHERE id = ?", e.Suspended, e.Version, e.StoreID)
	if err != nil {
		return err
	}
	if e.Suspended {
		return s.notify(ctx, tx, toOwner(e, StoreSuspended))
	}
	return s.notify(ctx, tx, toOwner(e, StoreReleased))
}

// notifyOfApplication files its notices under the applicant, so that their leaving finds the admins' notice too.
func (s *Service) notifyOfApplication(ctx context.Context, tx *db.Tx, e event.Application) error {
	n := notice{reader: e.UserID, about: identified(e.UserID, e.ApplicationID), facts: facts{Name: plainName(e.StoreName)}}
	switch e.Status {
	case event.ApplicationApproved:
		n.kind = ApplicationApproved
	case event.ApplicationRejected:
		n.kind = ApplicationRejected
	case event.ApplicationPending:
		n.reader, n.kind = admins, ApplicationReceived
	default: // of a newer release
		return nil
	}
	if outdated, err := isOutdatedForStore(ctx, tx, n); err != nil || outdated {
		return err
	}
	return s.notify(ctx, tx, n)
}

func (s *Service) notifyOfPayout(ctx context.Context, tx *db.Tx, e event.Payout) error {
	n := notice{
		reader: e.StoreOwnerID, kind: PayoutRecorded, about: e.PayoutID,
		facts: facts{Name: plainName(e.StoreName), Amount: e.Amount},
	}
	if e.Amount < 0 {
		n.kind, n.facts.Amount = RepaymentRecorded, -e.Amount
	}
	return s.notify(ctx, tx, n)
}

// isOutdatedForStore reports whether later news of a store or an application would make a notice mislead.
func isOutdatedForStore(ctx context.Context, q db.Querier, n notice) (bool, error) {
	switch n.kind {
	case StoreSuspended, StoreReleased:
		known, err := suspensions.One(ctx, q, "WHERE id = ?", n.aboutID())
		return n.about != numbered(n.aboutID(), known.since), err
	case ApplicationReceived:
		if left, err := hasLeft(ctx, q, n.aboutID()); err != nil || left {
			return left, err
		}
		answers, err := countNotices(ctx, q, n.about, ApplicationApproved, ApplicationRejected)
		return answers > 0, err
	default:
		return false, nil
	}
}
