package alert

import (
	"context"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// FailingChannels returns the names of the channels whose latest call failed. One whose next try is
// over a minute late is left out, as no server has its settings any longer.
func FailingChannels(ctx context.Context, d *db.DB) ([]string, error) {
	const query = "SELECT name FROM alert_channels WHERE failures > 0 AND free_at > ? ORDER BY name"
	return db.Values[string](ctx, d, query, d.Now().Add(-time.Minute))
}
