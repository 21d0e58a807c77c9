// Package limiter is an in-process rate limiter, with a sliding window of one minute for each key.
package limiter

import (
	"context"
	"crypto/sha256"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

const (
	limitWindow = time.Minute
	// maxTallies bounds the memory that a flood of keys takes.
	maxTallies = 100_000
)

// Limit describes a Limiter.
type Limit struct {
	// PerMinute is how many attempts may count within any minute; 0 lifts the limit.
	PerMinute int
	// Refusal is what an attempt past the limit gets, with the time to wait added.
	Refusal *apperr.Error
	// Reached, if set, is told of a key whose attempt has used up its limit.
	Reached func(key string)
}

// digest is a hashed key, so that a long key takes no more memory.
type digest [sha256.Size]byte

// Limiter enforces the limit for each key exactly, even for concurrent attempts.
type Limiter struct {
	limit Limit
	now   func() time.Time

	mu      sync.Mutex
	tallies map[digest]*tally
	sweptAt time.Time
}

type tally struct {
	counted []time.Time // oldest first
	open    int
	// ended is closed, and replaced, when an open attempt ends.
	ended chan struct{}
}

// New returns a limiter that reads the time from now.
func New(now func() time.Time, l Limit) *Limiter {
	return &Limiter{limit: l, now: now, tallies: map[digest]*tally{}}
}

// Begin admits an attempt; call end to say whether it counts. If the attempts in flight could use up the limit, it
// waits for their outcome, since refusing could turn away a correct password.
func (l *Limiter) Begin(ctx context.Context, key string) (end func(counts bool), err error) {
	if l.limit.PerMinute == 0 {
		return func(bool) {}, nil
	}
	id := digest(sha256.Sum256([]byte(key)))
	for {
		busy, err := l.admit(id)
		if err != nil {
			return nil, err
		}
		if busy == nil {
			return func(counts bool) {
				if l.end(id, counts) && l.limit.Reached != nil {
					l.limit.Reached(key)
				}
			}, nil
		}
		select {
		case <-busy:
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

// Count is for an attempt that counts whatever its outcome.
func (l *Limiter) Count(ctx context.Context, key string) error {
	end, err := l.Begin(ctx, key)
	if err == nil {
		end(true)
	}
	return err
}

// admit opens an attempt, refuses it, or returns what to wait for.
func (l *Limiter) admit(key digest) (busy <-chan struct{}, err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	now, t := l.now(), l.tallies[key]
	if t == nil {
		l.makeRoom(now)
		t = &tally{ended: make(chan struct{})}
		l.tallies[key] = t
	}
	t.expire(now)
	switch {
	case len(t.counted) >= l.limit.PerMinute:
		refusal := *l.limit.Refusal
		return nil, refusal.WithRetryAfter(t.counted[0].Add(limitWindow).Sub(now))
	case len(t.counted)+t.open >= l.limit.PerMinute:
		return t.ended, nil
	}
	t.open++
	return nil, nil
}

func (l *Limiter) end(key digest, counts bool) (reached bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	t := l.tallies[key]
	if t.open--; counts {
		t.counted = append(t.counted, l.now())
	}
	close(t.ended)
	t.ended = make(chan struct{})
	if t.empty() {
		delete(l.tallies, key)
	}
	return counts && len(t.counted) >= l.limit.PerMinute
}

// makeRoom drops expired tallies and, if that is not enough, a random one. Refusing new keys instead would let one
// flood lock everybody out.
func (l *Limiter) makeRoom(now time.Time) {
	if now.Sub(l.sweptAt).Abs() >= limitWindow {
		l.sweptAt = now
		maps.DeleteFunc(l.tallies, func(_ digest, t *tally) bool {
			t.expire(now)
			return t.empty()
		})
	}
	for key, t := range l.tallies {
		if len(l.tallies) < maxTallies {
			return
		}
		if t.open == 0 {
			delete(l.tallies, key)
		}
	}
}

// expire also drops what lies in the future, as after a clock has been put back.
func (t *tally) expire(now time.Time) {
	t.counted = slices.DeleteFunc(t.counted, func(at time.Time) bool { return now.Sub(at).Abs() >= limitWindow })
}

func (t *tally) empty() bool { return t.open == 0 && len(t.counted) == 0 }
