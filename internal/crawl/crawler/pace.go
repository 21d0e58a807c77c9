package crawler

import (
	"cmp"
	"math"
	"time"

	"github.com/pabal-dev/pabal/internal/platform/backoff"
)

// The pace slows and recovers in steps of about 9%.
const (
	stepsPerHalving = 8
	maxHalvings     = 6
	maxSteps        = maxHalvings * stepsPerHalving

	// limitHolds is how long after a pause the pace stays below the one that was refused. The site's limit
	// may since have been lifted, so it then gains a step each limitEasesEvery.
	limitHolds      = 24 * time.Hour
	limitEasesEvery = time.Hour

	// periodsToForgive is how many quiet periods of crawl.recover_after make the next pause a first one again.
	periodsToForgive = 10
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

// throttle takes in a refusal, and pauses everyone for retryAfter or, if that is 0, for a time that doubles
// with each refusal in a row. Refusals of requests that were in flight together count once.
//
// answered says whether the site has answered anything since the last pause. If not, the same block is still
// in force, which says nothing about the pace that the site would accept.
func (p *pace) throttle(now time.Time, retryAfter time.Duration, answered bool, o *Options) {
	switch {
	case p.pausedUntil.After(now):
	case answered || p.refusals == 0:
		p.limitSteps, p.halvings = min(p.stepsAt(now, o.RecoverAfter)+1, maxSteps), 1
		if now.Sub(p.pausedUntil)/periodsToForgive >= o.RecoverAfter {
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
