package store

import (
	"context"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/platform/settings"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// Options configure the service. Its settings come first, and Settings says what each means.
type Options struct {
	RestoreWindow, UndoAfter time.Duration
	PurgeCron                string

	// RoleOf asks User for a user's current role.
	RoleOf func(ctx context.Context, userID string) (token.Role, error)
	// CloseGate asks Order to take no more orders for a store at this version. It fails if an order is open.
	CloseGate func(ctx context.Context, store event.Store) error
}

// Settings binds each setting to its field.
func (o *Options) Settings() settings.List {
	return settings.List{
		settings.New("shop.restore_window", "30d", &o.RestoreWindow, settings.Duration,
			"How long a deleted store can be restored, before it is purged"),
		settings.New("shop.undo_deletion_after", "15s", &o.UndoAfter, settings.Duration,
			"How long after a crash cut a store's deletion short the store takes orders again"),
		settings.New("shop.store_purge_cron", "0 3 * * *", &o.PurgeCron, settings.Schedule,
			"When stores past shop.restore_window are removed"),
	}
}
