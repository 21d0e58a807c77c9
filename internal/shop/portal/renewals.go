package portal

import (
	"maps"
	"sync"
	"time"
)

// renewalMemory is how long a spent refresh token still leads to its successor.
const renewalMemory = 5 * time.Minute

// renewals remembers the refresh tokens that this process has just spent. User ends a sign-in whose spent token comes
// back after ten seconds. But a browser learns the new one only with the answer, which may be slow or be dropped, and
// its other tabs send the old one meanwhile.
type renewals struct {
	mu      sync.Mutex
	bySpent map[string]renewal
	swept   time.Time
}

type renewal struct {
	next tokens
	at   time.Time
}

func (r *renewals) note(spent, next tokens, now time.Time) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.bySpent == nil {
		r.bySpent = map[string]renewal{}
	}
	if now.Sub(r.swept).Abs() > renewalMemory {
		maps.DeleteFunc(r.bySpent, func(_ string, old renewal) bool { return now.Sub(old.at).Abs() > renewalMemory })
		r.swept = now
	}
	r.bySpent[spent.refresh] = renewal{next, now}
}

// latest follows the renewals of some tokens to their end.
func (r *renewals) latest(t tokens, now time.Time) tokens {
	r.mu.Lock()
	defer r.mu.Unlock()
	for {
		found, spent := r.bySpent[t.refresh]
		if !spent || now.Sub(found.at) > renewalMemory {
			return t
		}
		t = found.next
	}
}
