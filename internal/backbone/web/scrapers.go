package web

import (
	"crypto/sha256"
	"errors"
	"net/http"
	"sync"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// knownScrapers holds a hash of each token that /metrics admitted when it last asked the database. Metrics must
// go on while the database is away, since they are what reports it, but a stored token cannot be looked up then.
type knownScrapers struct{ admitted sync.Map }

// admit takes the outcome of checking a request's token, and returns the one that counts.
func (k *knownScrapers) admit(r *http.Request, checked error) error {
	key := sha256.Sum256([]byte(secretOf(r)))
	switch {
	case checked == nil:
		k.admitted.Store(key, true)
	case errors.Is(checked, db.ErrUnavailable):
		if _, known := k.admitted.Load(key); known {
			return nil
		}
	default:
		k.admitted.Delete(key)
	}
	return checked
}
