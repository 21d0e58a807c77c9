package user

import (
	"context"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/idempotency"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// personal is what the events about a user say of them.
var personal = bus.Redaction{
	Topics: []string{string(event.UserCreated), string(event.UserUpdated), string(event.StoreApplicationChanged)},
	Fields: []string{"email", "name", "storeName"},
}

// secondErasureAfter outlasts the requests and deliveries that were under way at the first erasure, and could store a
// copy just after it.
const secondErasureAfter = 5 * time.Minute

func secondErasureDue(service string) bus.Topic[event.Leaver] {
	return bus.Topic[event.Leaver](service + ".erasure.due")
}

// FollowLeavers has each of the services erase what the backbone keeps of a user who has left, in that service's
// database: their stored events, errors and answers. It also ends their access tokens there. A service's own tables
// are that service's to erase.
func FollowLeavers(b *bus.Bus, services []string) {
	b.RedactReceived(personal, token.IsRevokedForGood)
	for _, service := range services {
		again := secondErasureDue(service)
		again.Handle(b, bus.Subscription{Name: string(again)}, func(ctx context.Context, tx *db.Tx, l event.Leaver) error {
			return eraseCopies(ctx, tx, l.UserID)
		})
		if service == Name { // it erases in the transaction of the deletion
			continue
		}
		event.UserDeleted.Handle(b, bus.Subscription{Name: service + ".erasure", Service: service},
			func(ctx context.Context, tx *db.Tx, l event.Leaver) error {
				// Of the services that share a database, the first does it for all.
				if done, err := token.IsRevokedForGood(ctx, tx, l.UserID); done || err != nil {
					return err
				}
				return forget(ctx, b, tx, service, l)
			})
	}
}

func (s *Service) erase(ctx context.Context, tx *db.Tx, a Account) error {
	for _, rows := range []string{
		"user_refresh_tokens WHERE user_id", "user_link_tokens WHERE user_id", "user_addresses WHERE user_id",
		"user_approvals WHERE user_id", "users WHERE id",
	} {
		if err := tx.Exec(ctx, "DELETE FROM "+rows+" = ?", a.ID); err != nil {
			return err
		}
	}
	return forget(ctx, s.bus, tx, Name, a.leaver(), a.Email)
}

// forget records in one database that a user has left, and erases their copies there now and once more later.
func forget(ctx context.Context, b *bus.Bus, tx *db.Tx, service string, l event.Leaver, emails ...string) error {
	if err := token.RevokeForGood(ctx, tx, l.UserID); err != nil {
		return err
	}
	if err := eraseCopies(ctx, tx, l.UserID, emails...); err != nil {
		return err
	}
	return secondErasureDue(service).Publish(ctx, b, tx, l, bus.Meta{Subject: l.UserID, Delay: secondErasureAfter})
}

// eraseCopies looks in other events' errors for the emails that it is given, and for those that it erases. It does not
// look for a name, which may be any word.
func eraseCopies(ctx context.Context, tx *db.Tx, userID string, emails ...string) error {
	removed, err := personal.Apply(ctx, tx, userID)
	if err != nil {
		return err
	}
	for _, email := range slices.Compact(slices.Concat(emails, removed["email"])) {
		if err := bus.RedactErrors(ctx, tx, email); err != nil {
			return err
		}
	}
	return idempotency.Erase(ctx, tx, userID)
}
