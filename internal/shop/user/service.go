// Package user keeps the shop's accounts, and gives out the tokens that the other services trust.
//
// An access token is signed and short-lived, and a logout or a demotion revokes it. A refresh token is
// random, stored hashed, and is exchanged for a new pair, which carries the current role.
package user

import (
	"context"
	"embed"
	"log/slog"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/mail"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/platform/lang"
	"github.com/pabal-dev/pabal/internal/platform/settings"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// Name is the service's role.
const Name = "user"

//go:embed migrations
var migrations embed.FS

// Schema returns the package's migrations.
func Schema() db.Schema { return db.Schema{Name: Name, Files: migrations} }

// Service is the User service.
type Service struct {
	db      *db.DB
	bus     *bus.Bus
	options Options
	hasher  hasher
	limits  limits
}

// New returns the service, and subscribes its handlers.
func New(d *db.DB, b *bus.Bus, options Options) *Service {
	s := &Service{db: d, bus: b, options: options, hasher: newHasher(hashesAtOnce()), limits: newLimits(d.Now, options)}
	event.StoreApplicationChanged.Handle(b, event.Subscription(Name, event.StoreApplicationChanged), s.followApplication)
	deletionLapsed.Handle(b, bus.Subscription{Name: string(deletionLapsed)}, s.undoDeletion)
	if options.Mail != nil {
		s.followMailRequests()
	}
	return s
}

// Options configure the service. Its settings come first, and Settings says what each means.
type Options struct {
	AccessLifetime, RefreshLifetime time.Duration
	MaxFailedLogins, MaxSignups     int

	// Mail is nil for no mail.
	Mail            *mail.Sender
	MailTimeout     time.Duration
	MailRetryDelays []time.Duration
	// PublicURL starts the links in mail. Without it, a mail has only the token.
	PublicURL string
	// Language is for users who have chosen none.
	Language lang.Code

	// CloseAccount has Store and Order take nothing new from a leaver. It returns a Conflict if something is still open.
	CloseAccount func(context.Context, event.Leaver) error
	// UndoAfter is how long a deletion that was cut short keeps the account closed.
	UndoAfter time.Duration

	Signer *token.Signer
	Log    *slog.Logger
}

// Settings binds each setting to its field.
func (o *Options) Settings() settings.List {
	return settings.List{
		settings.New("shop.max_failed_logins", "10", &o.MaxFailedLogins, settings.Between(0, 1_000_000),
			"Failed logins a minute for one account and address, and five times as many for one address, "+
				"in each process; 0 lifts the limit"),
		settings.New("shop.max_signups", "60", &o.MaxSignups, settings.Between(0, 1_000_000),
			"Sign-ups a minute from one address, in each process; 0 lifts the limit"),
		settings.New("shop.access_token_lifetime", "15m", &o.AccessLifetime, settings.Duration,
			"How long a user's access token is valid, unless a logout or a demotion ends it"),
		settings.New("shop.refresh_token_lifetime", "30d", &o.RefreshLifetime, settings.Duration,
			"How long an unused refresh token is valid"),
	}
}
