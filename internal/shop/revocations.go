package shop

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/user"
)

// subscribeToRevocations has each service copy User's token revocations into its own database, where access tokens are
// checked. A service that shares User's database needs no copy, but subscribes anyway, so that its subscriptions do not
// depend on which services run beside it.
func subscribeToRevocations(b *bus.Bus, runs func(service string) bool) {
	for _, service := range Services() {
		if service.Name != user.Name && runs(service.Name) {
			event.UserAccessRevoked.Handle(b, event.Subscription(service.Name, event.UserAccessRevoked),
				func(ctx context.Context, tx *db.Tx, e event.Revocation) error { return e.Record(ctx, tx) })
		}
	}
}
