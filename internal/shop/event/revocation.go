package event

import (
	"crypto/sha256"
	"errors"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/token"
)

// UserAccessRevoked tells the services on other databases of a logout or a demotion.
const UserAccessRevoked bus.Topic[Revocation] = "user.access.revoked"

// Revocation names the access tokens that are to be refused.
type Revocation struct{ token.Revocation }

// About returns the user's id.
func (r Revocation) About() string { return r.UserID }

// Validate checks the ids.
func (r Revocation) Validate() error {
	if r.SignIn != "" && len(r.SignIn) != 2*sha256.Size {
		return errors.New("signIn must be a SHA-256 digest in hexadecimal")
	}
	return checkID("userId", r.UserID)
}
