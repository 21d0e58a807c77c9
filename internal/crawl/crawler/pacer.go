package crawler

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/source"
)

// pacer applies the rate limits: it gives the workers of all processes their turns to call each host.
type pacer struct {
	db      *db.DB
	options *Options
	// sleep is bus.Pause, unless a test's clock stands still.
	sleep func(context.Context, time.Duration) bool
}

var paces = db.Source[pace]{
	From:    "crawl_hosts",
	Columns: "last_turn_at, lists_booked, details_booked, paused_until, limit_steps, halvings, refusals",
	Fields: func(p *pace) []any {
		return []any{&p.lastTurnAt, &p.listsBooked, &p.detailsBooked, &p.pausedUntil, &p.limitSteps, &p.halvings, &p.refusals}
	},
}

// checkPause returns a waitError while a host's Retry-After lasts.
func checkPause(ctx context.Context, q db.Querier, host string, now time.Time) error {
	until, err := PausedUntil(ctx, q, host)
	if err == nil && until.After(now) {
		return waitError{until: until}
	}
	return err
}

// PausedUntil returns the end of the latest pause that a host asked for, or the zero time.
func PausedUntil(ctx context.Context, q db.Querier, host string) (time.Time, error) {
	p, err := paces.One(ctx, q, "WHERE host = ?", host)
	return p.pausedUntil, db.IfMissing(err, nil)
}

// Pause is a host's request to be left alone for now.
type Pause struct {
	Host  string
	Until time.Time
}

// Pauses returns the pauses in force, by the id of each seller whose unfinished run they hold up.
func (s *Service) Pauses(ctx context.Context) (map[int64]*Pause, error) {
	type held struct {
		sellerID int64
		Pause
	}
	all, err := db.All(ctx, s.db, func(h *held) []any { return []any{&h.sellerID, &h.Host, &h.Until} },
		`SELECT s.id, h.host, h.paused_until FROM crawl_runs r JOIN crawl_sellers s ON s.id = r.busy_seller_id
		JOIN crawl_hosts h ON h.host = s.host WHERE r.busy_seller_id > 0 AND h.paused_until > ?`, s.db.Now())
	pauses := map[int64]*Pause{}
	for _, h := range all {
		pauses[h.sellerID] = &h.Pause
	}
	return pauses, err
}

// changePace locks a host's pace, lets change work on it, and saves it. The clock is read under the lock: an earlier
// reading would hand out a turn in the past.
func (p pacer) changePace(ctx context.Context, tx *db.Tx, host string, change func(state *pace, now time.Time)) error {
	state, err := paces.One(ctx, tx, "WHERE host = ? FOR UPDATE", host)
	if errors.Is(err, db.ErrNotFound) {
		if _, err = tx.InsertIfNew(ctx, "INSERT INTO crawl_hosts (host) VALUES (?)", host); err == nil {
			state, err = paces.One(ctx, tx, "WHERE host = ? FOR UPDATE", host)
		}
	}
	if err != nil {
		return err
	}
	change(&state, p.db.Now())
	return tx.Exec(ctx, `UPDATE crawl_hosts SET last_turn_at = ?, lists_booked = ?, details_booked = ?, paused_until = ?,
		limit_steps = ?, halvings = ?, refusals = ? WHERE host = ?`,
		db.NullIfZero(state.lastTurnAt), db.NullIfZero(state.listsBooked), db.NullIfZero(state.detailsBooked),
		db.NullIfZero(state.pausedUntil), state.limitSteps, state.halvings, state.refusals, host)
}

// firstTurn gives a task the turn of its first request, which is the zero time if there is no limit. Or else it
// returns how long the task must wait, and tx must then commit to keep its place.
func (p pacer) firstTurn(ctx context.Context, tx *db.Tx, host string, pausedUntil time.Time, a applicant,
	crawlDelay time.Duration) (turn time.Time, wait *waitError, err error) {
	if pausedUntil.After(tx.Now()) {
		return turn, &waitError{until: pausedUntil}, nil
	}
	var refusal error
	if interval := max(crawlDelay, p.options.Interval()); interval > 0 {
		err = p.changePace(ctx, tx, host, func(state *pace, now time.Time) {
			turn, refusal = state.take(a, now, interval, p.options.RecoverAfter)
		})
	}
	if held, isHeld := errors.AsType[waitError](refusal); isHeld {
		return turn, &held, err
	}
	return turn, nil, errors.Join(refusal, err)
}

// visit returns a Visit whose requests each wait for a turn at the host. given is the first one's, if it has one.
// The slower of the setting and robots.txt's Crawl-delay counts. justChecked says that the caller has this moment
// found the host not paused, which holds for a first request that need not wait.
func (p pacer) visit(host string, given time.Time, justChecked bool) *source.Visit {
	return &source.Visit{Pace: func(ctx context.Context, crawlDelay time.Duration) (err error) {
		turn, checked := given, justChecked
		given, justChecked = time.Time{}, false
		if interval := max(crawlDelay, p.options.Interval()); turn.IsZero() && interval > 0 {
			if turn, err = p.furtherTurn(ctx, host, interval); err != nil {
				return err
			}
		}
		if checked && turn.IsZero() {
			return nil
		}
		if !turn.IsZero() && !p.sleep(ctx, turn.Sub(p.db.Now())) {
			return ctx.Err()
		}
		// Last, because another worker may have been told to pause while this one waited.
		return checkPause(ctx, p.db, host, p.db.Now())
	}}
}

// furtherTurn serves a task that is under way, and so joins no line.
func (p pacer) furtherTurn(ctx context.Context, host string, interval time.Duration) (turn time.Time, err error) {
	var tooFar error
	err = p.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		return p.changePace(ctx, tx, host, func(state *pace, now time.Time) {
			if turn, tooFar = state.nextTurn(now, interval, p.options.RecoverAfter), nil; turn.Sub(now) > maxTurnWait {
				tooFar = waitError{until: now.Add(maxTurnWait / 2)}
			} else {
				state.lastTurnAt = turn
			}
		})
	})
	return turn, cmp.Or(err, tooFar)
}

// pauseEveryone obeys a host's refusal, and returns when requests to it may go on.
func (p pacer) pauseEveryone(ctx context.Context, host string, retryAfter time.Duration) (until time.Time, err error) {
	answered := true
	lastPause, err := PausedUntil(ctx, p.db, host)
	if err == nil && !lastPause.IsZero() {
		answered, err = taskFinishedSince(ctx, p.db, lastPause, host)
	}
	if err != nil {
		return until, err
	}
	err = p.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		return p.changePace(ctx, tx, host, func(state *pace, now time.Time) {
			state.throttle(now, retryAfter, answered, p.options)
			until = state.pausedUntil
		})
	})
	if err == nil {
		p.options.Log.Warn("the site asked for a pause", "host", host, "until", until)
	}
	return until, err
}

// hostCounts bounds the tasks that this process has in work for each host.
type hostCounts struct {
	mu     sync.Mutex
	counts map[string]int
}

// enter counts a task until leave is called, or returns nil if the host has that many already.
func (h *hostCounts) enter(host string, limit int) (leave func()) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.counts[host] >= limit {
		return nil
	}
	h.counts[host]++
	return func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		if h.counts[host]--; h.counts[host] == 0 {
			delete(h.counts, host)
		}
	}
}
