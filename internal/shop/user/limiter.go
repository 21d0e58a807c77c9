package user

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/pabal-dev/pabal/internal/fault"
)

const (
	limitWindow = time.Minute
	// maxTallies is far more than a process can hash in a window, so a flood evicts nobody in practice.
	maxTallies = 100_000
)

// limit is how many attempts may count within any minute, and the words of the refusal.
type limit struct {
	perMinute             int
	setting, code, counts string
}

// limiter holds a limit for each key, exactly, also for attempts that run side by side.
type limiter struct {
	limit
	now func() time.Time

	mu      sync.Mutex
	tallies map[string]*tally
	sweptAt time.Time
}

type tally struct {
	counted []time.Time // oldest first
	open    int
	// ended is closed, and replaced, when an open attempt ends.
	ended chan struct{}
}

func newLimiter(now func() time.Time, l limit) *limiter {
	return &limiter{limit: l, now: now, tallies: map[string]*tally{}}
}

// begin admits an attempt, whose end says whether it counts. While the open attempts could
// use up the limit, it waits for their outcome: to refuse would turn away a right password.
func (l *limiter) begin(ctx context.Context, key string) (end func(counts bool), err error) {
	if l.perMinute == 0 {
		return func(bool) {}, nil
	}
	key = digest(key) // of one size, whatever was sent
	for {
		busy, err := l.admit(key)
		if err != nil {
			return nil, err
		}
		if busy == nil {
			return func(counts bool) { l.end(key, counts) }, nil
		}
		select {
		case <-busy:
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

// count is for an attempt that counts whatever its outcome.
func (l *limiter) count(ctx context.Context, key string) error {
	end, err := l.begin(ctx, key)
	if err == nil {
		end(true)
	}
	return err
}

// admit opens an attempt, refuses it, or returns what to wait for.
func (l *limiter) admit(key string) (busy <-chan struct{}, err error) {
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
	case len(t.counted) >= l.perMinute:
		return nil, fault.New(fault.TooMany, l.code, "the limit of %d %s (%s) is reached; try again later", l.perMinute, l.counts, l.setting).
			WithRetryAfter(t.counted[0].Add(limitWindow).Sub(now))
	case len(t.counted)+t.open >= l.perMinute:
		return t.ended, nil
	}
	t.open++
	return nil, nil
}

func (l *limiter) end(key string, counts bool) {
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
}

// makeRoom drops what has expired and, if that is not enough, a tally at random: to refuse new
// keys instead would let one flood lock everybody out.
func (l *limiter) makeRoom(now time.Time) {
	if now.Sub(l.sweptAt) >= limitWindow {
		l.sweptAt = now
		maps.DeleteFunc(l.tallies, func(_ string, t *tally) bool {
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

func (t *tally) expire(now time.Time) {
	t.counted = slices.DeleteFunc(t.counted, func(at time.Time) bool { return now.Sub(at) >= limitWindow })
}

func (t *tally) empty() bool { return t.open == 0 && len(t.counted) == 0 }
