package notification

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

func handle[T event.Message](b *bus.Bus, topic bus.Topic[T], handler func(context.Context, *db.Tx, T) error) {
	topic.Handle(b, event.Subscription(Name, topic), handler)
}

// reportDay notifies the admins of a day once. A correction only changes what that notice says.
func (s *Service) reportDay(ctx context.Context, tx *db.Tx, day event.Day) error {
	n := notice{reader: admins, kind: DailyReport, about: day.Date, facts: facts{Day: day}}
	if err := s.notify(ctx, tx, n); err != nil {
		return err
	}
	return tx.Exec(ctx, `UPDATE notification_notices SET facts = ?, revision = ?
		WHERE about = ? AND kind = ? AND revision <= ?`, db.JSON(&n.facts), day.Revision, n.about, n.kind, day.Revision)
}

const (
	stockSyncCause = "stock-sync "
	// More than manyMismatches make the alert critical.
	manyMismatches = 10
)

// alertOfMismatch makes one alert of all the mismatches of a run.
func (s *Service) alertOfMismatch(ctx context.Context, tx *db.Tx, e event.StockMismatch) error {
	severity := alert.Warning
	switch {
	case e.Mismatches > manyMismatches:
		severity = alert.Critical
	case e.LedgerMismatches > 0 || e.Severity == alert.High:
		severity = alert.High
	}
	cached := "no number"
	if e.RedisStock != nil {
		cached = fmt.Sprint(*e.RedisStock)
	}
	run := cmp.Or(e.RunID, tx.Now().In(s.options.Zone).Format(time.DateOnly))
	return alert.Raise(ctx, tx, stockSyncCause+run, severity,
		"Products whose stock differs: %d. Of those, left for a person because the ledger differs: %d. "+
			"Product %s has %d in the database, %s in the cache and %d in its ledger (action: %s).",
		max(e.Mismatches, 1), e.LedgerMismatches, e.ProductID, e.DBStock, cached, e.LedgerStock, e.Action)
}

// clearEarlierMismatches resolves the alerts of earlier runs: what still differs is in this run's.
func clearEarlierMismatches(ctx context.Context, tx *db.Tx, e event.StockSync) error {
	return alert.ResolveEarlier(ctx, tx, stockSyncCause, e.RunID)
}
