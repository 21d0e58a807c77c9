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

	// For limitHolds after a pause, the pace stays below the one that was refused. The site may have lifted its limit
	// by then, so the pace regains one step every limitEasesEvery.
	limitHolds      = 24 * time.Hour
	limitEasesEvery = time.Hour

	// periodsToReset is how many quiet periods of crawl.recover_after reset the count of refusals.
	periodsToReset = 10
)

// pace is the rate limit of one host, which all workers in all processes share.
type pace struct {
	// lastTurnAt is kept rather than the next turn, so that a wait set by a slow rate or a
	// Crawl-delay does not outlive them.
	lastTurnAt  time.Time
	pausedUntil time.Time
	// listsBooked and detailsBooked are the last places given in each line.
	listsBooked, detailsBooked time.Time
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

// gap is the time between two requests at the present pace.
func (p *pace) gap(now time.Time, interval, recoverAfter time.Duration) time.Duration {
	return time.Duration(float64(interval) * math.Exp2(float64(p.stepsAt(now, recoverAfter))/stepsPerHalving))
}

// nextTurn is when the next request may go.
func (p *pace) nextTurn(now time.Time, interval, recoverAfter time.Duration) time.Time {
	return latest(now, p.lastTurnAt.Add(p.gap(now, interval, recoverAfter)))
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

const (
	// A worker waits this long for a task's turn, and longer for one that has come at its booked time. A task whose
	// turn is further off waits in the queue, where it holds no worker.
	briefWait, bookedWait = 250 * time.Millisecond, 2 * time.Second
	// maxTurnWait is how far ahead turns are given or booked.
	maxTurnWait = 5 * time.Minute
)

// applicant is a task that asks for a turn.
type applicant struct {
	// readsList puts it ahead of every detail.
	readsList bool
	// booked means that it has waited for its place in the line already.
	booked bool
}

// take gives a task its turn if that is near and nobody is ahead of it. Otherwise it books the task a place at the end
// of its line, and returns a waitError. Lists have a line of their own, which goes first, so that prices never wait
// behind stock.
func (p *pace) take(a applicant, now time.Time, interval, recoverAfter time.Duration) (turn time.Time, err error) {
	turn = p.nextTurn(now, interval, recoverAfter)
	line, patience := &p.detailsBooked, briefWait
	if a.readsList {
		line = &p.listsBooked
	}
	if a.booked {
		patience = bookedWait
	}
	othersFirst := !a.readsList && p.listsBooked.After(now) || !a.booked && line.After(now)
	if !othersFirst && turn.Sub(now) <= patience {
		p.lastTurnAt = turn
		return turn, nil
	}
	place := latest(turn, latest(*line, p.listsBooked).Add(p.gap(now, interval, recoverAfter)))
	if place.Sub(now) > maxTurnWait {
		return turn, waitError{until: now.Add(maxTurnWait / 2)} // the rate may have been raised by then
	}
	*line = place
	return turn, waitError{until: place, booked: true}
}

// waitError says that no request may be made yet. It is no failure of the task.
type waitError struct {
	until  time.Time
	booked bool
}

func (e waitError) Error() string {
	return "requests to the site are held off until " + e.until.Format(time.RFC3339)
}
