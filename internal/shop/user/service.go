// Package user keeps the shop's accounts, and gives out the tokens that the other services trust.
//
// An access token is signed and short-lived, and a logout or a demotion revokes it. A refresh token is
// random, stored hashed, and is exchanged for a new pair, which carries the current role.
package user

import (
	"embed"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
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

// New returns the service.
func New(d *db.DB, b *bus.Bus, options Options) *Service {
	return &Service{db: d, bus: b, options: options, hasher: newHasher(hashesAtOnce()), limits: newLimits(d.Now, options)}
}
