package user

import (
	"log/slog"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/platform/settings"
)

// Options configure the service. Its settings come first, and Settings says what each means.
type Options struct {
	AccessLifetime, RefreshLifetime time.Duration
	MaxFailedLogins, MaxSignups     int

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
