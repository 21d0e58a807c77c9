package crawler

import (
	"context"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// maxTurnWait is the longest that a worker sits on a task; one further off goes back on the queue.
const maxTurnWait = 5 * time.Minute

// pacer gives out the turns to call the site, to the workers of all processes.
type pacer struct {
	db      *db.DB
	options *Options
}

var paces = db.Source[pace]{
	From: "crawl_pace", Columns: "last_turn_at, paused_until, limit_steps, halvings, refusals",
	Fields: func(p *pace) []any {
		return []any{&p.lastTurnAt, &p.pausedUntil, &p.limitSteps, &p.halvings, &p.refusals}
	},
}

// holdOff says that no request may be made yet. It is no failure of the task.
type holdOff struct {
	until time.Time
}

func (h holdOff) Error() string {
	return "requests to the site are held off until " + h.until.Format(time.RFC3339)
}

// checkPause returns a holdOff while the site's Retry-After lasts.
func checkPause(ctx context.Context, q db.Querier, now time.Time) error {
	p, err := paces.One(ctx, q, "WHERE id = 1")
	if err == nil && p.pausedUntil.After(now) {
		return holdOff{p.pausedUntil}
	}
	return err
}

// PausedUntil returns the end of the latest pause that the site asked for, or the zero time.
func PausedUntil(ctx context.Context, q db.Querier) (time.Time, error) {
	p, err := paces.One(ctx, q, "WHERE id = 1")
	return p.pausedUntil, err
}

func (s pacer) changePace(ctx context.Context, change func(p *pace, now time.Time) error) error {
	return s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		p, err := paces.One(ctx, tx, "WHERE id = 1 FOR UPDATE")
		if err != nil {
			return err
		}
		// The clock is read under the lock: an earlier reading would hand out a turn in the past.
		if err := change(&p, s.db.Now()); err != nil {
			return err
		}
		return tx.Exec(ctx, "UPDATE crawl_pace SET last_turn_at = ?, paused_until = ?, limit_steps = ?, halvings = ?, refusals = ? WHERE id = 1",
			db.NullIfZero(p.lastTurnAt), db.NullIfZero(p.pausedUntil), p.limitSteps, p.halvings, p.refusals)
	})
}

// awaitTurn runs before every request to the site. The slower of the setting and robots.txt's
// Crawl-delay counts.
func (s pacer) awaitTurn(ctx context.Context, crawlDelay time.Duration) error {
	interval := crawlDelay
	if s.options.Rate > 0 {
		interval = max(interval, time.Duration(float64(time.Second)/s.options.Rate))
	}
	if interval > 0 {
		var turnAt time.Time
		err := s.changePace(ctx, func(p *pace, now time.Time) error {
			if turnAt = p.nextTurn(now, interval, s.options.RecoverAfter); turnAt.Sub(now) > maxTurnWait {
				return holdOff{now.Add(maxTurnWait / 2)} // and then look again: the rate may be mended by then
			}
			p.lastTurnAt = turnAt
			return nil
		})
		if err != nil {
			return err
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(turnAt.Sub(s.db.Now())):
		}
	}
	// Last, because another worker may have been told to pause while this one waited.
	return checkPause(ctx, s.db, s.db.Now())
}

// pauseEveryone obeys a refusal, and returns when requests may go on.
func (s pacer) pauseEveryone(ctx context.Context, retryAfter time.Duration) (until time.Time, err error) {
	answered := true
	lastPause, err := PausedUntil(ctx, s.db)
	if err == nil && !lastPause.IsZero() {
		answered, err = taskFinishedSince(ctx, s.db, lastPause)
	}
	if err != nil {
		return until, err
	}
	err = s.changePace(ctx, func(p *pace, now time.Time) error {
		p.throttle(now, retryAfter, answered, s.options)
		until = p.pausedUntil
		return nil
	})
	if err == nil {
		s.options.Log.Warn("the site asked for a pause", "until", until)
	}
	return until, err
}
