package alert

import (
	"context"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// ResolveIfQuiet closes the alert of a cause that has not occurred for the given time. It writes only if
// there is one to close, so it can be called every few seconds.
func ResolveIfQuiet(ctx context.Context, d *db.DB, cause string, quiet time.Duration) error {
	// An occurrence that lies as far in the future was recorded by a clock that has been corrected since.
	const isQuiet = "open_cause = ? AND (last_at <= ? OR last_at >= ?)"
	before, after := d.Now().Add(-quiet), d.Now().Add(quiet)
	open, err := db.Value[int](ctx, d, "SELECT COUNT(*) FROM alerts WHERE "+isQuiet, cause, before, after)
	if err != nil || open == 0 {
		return err
	}
	return d.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		return resolveWhere(ctx, tx, isQuiet, cause, before, after)
	})
}
