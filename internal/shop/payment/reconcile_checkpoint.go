package payment

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/clock"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// Reconciliation says how far the comparison with Toss has come, for the current secret key.
type Reconciliation struct {
	ComparedAt *time.Time `json:"comparedAt" doc:"Up to when all of Toss's transactions have been compared; null before the first run ends."`
	AgreedAt   *time.Time `json:"agreedAt" doc:"The last comparison that left no payment needing a person, and no unknown charge to dismiss."`
}

// checkpoint is how far one secret key's transactions have been read. It is in the database, so restoring a backup
// moves it back with the payments, and the next run covers what was lost.
type checkpoint struct {
	Reconciliation
	beganAt, readUpTo time.Time
}

// keyFingerprint tells secret keys apart without storing one.
func (s *Service) keyFingerprint() string {
	sum := sha256.Sum256([]byte(ReconcileJob + " " + s.options.Toss.SecretKey))
	return hex.EncodeToString(sum[:16])
}

func (s *Service) findCheckpoint(ctx context.Context, q db.Querier) (checkpoint, error) {
	return db.One(ctx, q, func(m *checkpoint) []any { return []any{&m.beganAt, &m.readUpTo, &m.ComparedAt, &m.AgreedAt} },
		"SELECT began_at, read_up_to, compared_at, agreed_at FROM payment_reconciliations WHERE key_fingerprint = ?",
		s.keyFingerprint())
}

// openCheckpoint returns the key's checkpoint. A new key starts at the oldest payment, or else now. So does a
// checkpoint in the future: the clock ran ahead, and the wrong days were read meanwhile.
func (s *Service) openCheckpoint(ctx context.Context, tx *db.Tx) (checkpoint, error) {
	stored, err := s.findCheckpoint(ctx, tx)
	if !errors.Is(err, db.ErrNotFound) && (err != nil || stored.readUpTo.Before(clock.Horizon(s.db))) {
		return stored, err
	}
	starts, err := db.Values[time.Time](ctx, tx, "SELECT created_at FROM payments ORDER BY created_at LIMIT 1")
	if err != nil {
		return checkpoint{}, err
	}
	first := tx.Now()
	for _, start := range append(starts, stored.beganAt) {
		if !start.IsZero() && start.Before(first) {
			first = start
		}
	}
	err = tx.UpsertRows(ctx, "payment_reconciliations (key_fingerprint, began_at, read_up_to)",
		[][]any{{s.keyFingerprint(), first, first}},
		db.Upsert{Key: "key_fingerprint", Set: "began_at = excluded.began_at, read_up_to = excluded.read_up_to"})
	return checkpoint{beganAt: first, readUpTo: first}, err
}

func (s *Service) advanceCheckpoint(ctx context.Context, tx *db.Tx, to time.Time) error {
	return tx.Exec(ctx, "UPDATE payment_reconciliations SET read_up_to = ? WHERE key_fingerprint = ? AND read_up_to < ?",
		to, s.keyFingerprint(), to)
}

func (s *Service) noteCompared(ctx context.Context, tx *db.Tx, upTo time.Time) error {
	summary, err := s.summarise(ctx, tx)
	if err != nil {
		return err
	}
	if summary.NeedPerson == 0 && summary.UnknownCharges == 0 {
		summary.AgreedAt = &upTo
	}
	if err := event.Publish(ctx, s.bus, tx, event.PaymentsReconciled, event.Reconciled{ComparedAt: upTo}); err != nil {
		return err
	}
	return tx.Exec(ctx, "UPDATE payment_reconciliations SET compared_at = ?, agreed_at = ? WHERE key_fingerprint = ?",
		upTo, summary.AgreedAt, s.keyFingerprint())
}
