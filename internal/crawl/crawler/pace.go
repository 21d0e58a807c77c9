package crawler

import (
	"cmp"
	"context"
	"math"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/backoff"
)

// The pace slows and recovers in steps of about 9%.
const (
	stepsPerHalving = 8
	maxHalvings     = 6
	maxSteps        = maxHalvings * stepsPerHalving

	// For limitHolds after a pause, the pace stays below the one that was refused. The site may have lifted its limit
	// by then, so the pace regains one step every limitEasesEvery.
	limitHolds      = 24 * time.Hour
	limitEasesEvery = time.Hour

	// periodsToReset is how many quiet periods of crawl.recover_after reset the count of refusals.
	periodsToReset = 10
)

// pace is the rate limit that all workers in all processes share.
type pace struct {
	// lastTurnAt is kept rather than the next turn, so that a wait set by a slow rate or a
	// Crawl-delay does not outlive them.
	lastTurnAt  time.Time
	pausedUntil time.Time
	// limitSteps is the pace to return to, in steps below the set one: one step slower than the site refused.
	limitSteps int
	// halvings is how often that pace had been halved when the last pause ended.
	halvings int
	// refusals counts the pauses in a row.
	refusals int
}

// stepsAt is how far below the set rate the pace is. Each quiet period since the last pause regains a step.
func (p *pace) stepsAt(now time.Time, recoverAfter time.Duration) int {
	quiet := max(now.Sub(p.pausedUntil), 0)
	regained := func(quiet, period time.Duration) int { return int(min(max(quiet, 0)/period, maxSteps)) }
	afterPause := min(p.limitSteps+p.halvings*stepsPerHalving, maxSteps)
	return max(afterPause-regained(quiet, recoverAfter), p.limitSteps-regained(quiet-limitHolds, limitEasesEvery), 0)
}

// nextTurn is when the next request may go.
func (p *pace) nextTurn(now time.Time, interval, recoverAfter time.Duration) time.Time {
	slowdown := math.Exp2(float64(p.stepsAt(now, recoverAfter)) / stepsPerHalving)
	return latest(now, p.lastTurnAt.Add(time.Duration(float64(interval)*slowdown)))
}

// throttle records a refusal, and pauses everyone for retryAfter or, if that is 0, for a time that doubles
// with each refusal in a row. Refusals of requests that were in flight together count once.
//
// answered says whether the site has answered anything since the last pause. If not, the same block is still
// in force, which says nothing about the pace that the site would accept.
func (p *pace) throttle(now time.Time, retryAfter time.Duration, answered bool, o *Options) {
	switch {
	case p.pausedUntil.After(now):
	case answered || p.refusals == 0:
		p.limitSteps, p.halvings = min(p.stepsAt(now, o.RecoverAfter)+1, maxSteps), 1
		if now.Sub(p.pausedUntil)/periodsToReset >= o.RecoverAfter {
			p.refusals = 0
		}
		p.refusals++
	default:
		p.halvings, p.refusals = min(p.halvings+1, maxHalvings), p.refusals+1
	}
	wait := retryAfter
	if wait == 0 {
		wait = backoff.Doubled(cmp.Or(o.RetryDelay, time.Second), p.refusals-1, o.MaxPause)
	}
	p.pausedUntil = latest(p.pausedUntil, now.Add(min(wait, o.MaxPause)))
}

func latest(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

// maxTurnWait is the longest that a worker waits for its turn. For a later turn, the task is snoozed.
const maxTurnWait = 5 * time.Minute

// pacer applies the rate limit: it gives the workers of all processes their turns to call the site.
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

// waitError says that no request may be made yet. It is no failure of the task.
type waitError struct {
	until time.Time
}

func (e waitError) Error() string {
	return "requests to the site are held off until " + e.until.Format(time.RFC3339)
}

// checkPause returns a waitError while the site's Retry-After lasts.
func checkPause(ctx context.Context, q db.Querier, now time.Time) error {
	until, err := PausedUntil(ctx, q)
	if err == nil && until.After(now) {
		return waitError{until}
	}
	return err
}

// PausedUntil returns the end of the latest pause that the site asked for, or the zero time.
func PausedUntil(ctx context.Context, q db.Querier) (time.Time, error) {
	p, err := paces.One(ctx, q, "WHERE id = 1")
	return p.pausedUntil, err
}

func (p pacer) update(ctx context.Context, change func(state *pace, now time.Time) error) error {
	return p.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		state, err := paces.One(ctx, tx, "WHERE id = 1 FOR UPDATE")
		if err != nil {
			return err
		}
		// The clock is read under the lock: an earlier reading would hand out a turn in the past.
		if err := change(&state, p.db.Now()); err != nil {
			return err
		}
		return tx.Exec(ctx, `UPDATE crawl_pace
			SET last_turn_at = ?, paused_until = ?, limit_steps = ?, halvings = ?, refusals = ? WHERE id = 1`,
			db.NullIfZero(state.lastTurnAt), db.NullIfZero(state.pausedUntil),
			state.limitSteps, state.halvings, state.refusals)
	})
}

// awaitTurn runs before every request to the site. The slower of the setting and robots.txt's
// Crawl-delay counts.
func (p pacer) awaitTurn(ctx context.Context, crawlDelay time.Duration) error {
	if interval := max(crawlDelay, p.options.Interval()); interval > 0 {
		var turnAt time.Time
		err := p.update(ctx, func(state *pace, now time.Time) error {
			if turnAt = state.nextTurn(now, interval, p.options.RecoverAfter); turnAt.Sub(now) > maxTurnWait {
				return waitError{now.Add(maxTurnWait / 2)} // the rate may have been raised by then
			}
			state.lastTurnAt = turnAt
			return nil
		})
		if err != nil {
			return err
		}
		if !bus.Pause(ctx, turnAt.Sub(p.db.Now())) {
			return ctx.Err()
		}
	}
	// Last, because another worker may have been told to pause while this one waited.
	return checkPause(ctx, p.db, p.db.Now())
}

// pauseEveryone obeys a refusal, and returns when requests may go on.
func (p pacer) pauseEveryone(ctx context.Context, retryAfter time.Duration) (until time.Time, err error) {
	answered := true
	lastPause, err := PausedUntil(ctx, p.db)
	if err == nil && !lastPause.IsZero() {
		answered, err = taskFinishedSince(ctx, p.db, lastPause)
	}
	if err != nil {
		return until, err
	}
	err = p.update(ctx, func(state *pace, now time.Time) error {
		state.throttle(now, retryAfter, answered, p.options)
		until = state.pausedUntil
		return nil
	})
	if err == nil {
		p.options.Log.Warn("the site asked for a pause", "until", until)
	}
	return until, err
}
