package alert_test

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

func TestResolveEarlierAndDismissCloseNoOtherAlert(t *testing.T) {
	eachBoard(t, func(t *testing.T, b board) {
		for _, cause := range []string{"sync 01a", "sync 01b", "sync 01c", "sync", "sync-01", "sync01", "disk"} {
			require.NoError(t, b.raise(cause, alert.Warning, "differs"))
		}
		require.NoError(t, b.db.Write(t.Context(), func(ctx context.Context, tx *db.Tx) error { return alert.ResolveEarlier(ctx, tx, "sync ", "01b") }))
		resolved := b.list(alert.Resolved)
		require.Len(t, resolved, 1)
		assert.Equal(t, "sync 01a", resolved[0].Cause)

		dismiss := func(id int64) (alert.Alert, error) {
			return db.Returning(t.Context(), b.db, func(ctx context.Context, tx *db.Tx) (alert.Alert, error) { return alert.Dismiss(ctx, tx, id) })
		}
		disk := b.list(alert.Open)[0]
		disk.Status, disk.ResolvedAt = alert.Resolved, &epoch
		for range 2 {
			dismissed, err := dismiss(disk.ID)
			require.NoError(t, err)
			assert.Equal(t, disk, dismissed)
			b.clock.Advance(time.Hour)
		}
		assert.Len(t, b.list(alert.Open), 5)
		_, err := dismiss(987654321)
		assert.True(t, apperr.Is(err, apperr.NotFound))
	})
}
