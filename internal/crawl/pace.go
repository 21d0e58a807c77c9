package crawl

import "time"

const maxHalvings = 5

// pace is the rate limit that all workers in all processes share.
type pace struct {
	// lastTurnAt is kept rather than the next turn, so that a wait set by a slow rate or a
	// Crawl-delay does not outlive them.
	lastTurnAt  time.Time
	pausedUntil time.Time
	// halvings is how often the rate had been halved when the last pause ended.
	halvings int
}

// halvingsAt undoes one halving for each quiet period since the last pause.
func (p *pace) halvingsAt(now time.Time, recoverAfter time.Duration) int {
	quietPeriods := max(now.Sub(p.pausedUntil), 0) / recoverAfter
	return p.halvings - int(min(quietPeriods, time.Duration(p.halvings)))
}

// nextTurn is when the next request may go.
func (p *pace) nextTurn(now time.Time, interval, recoverAfter time.Duration) time.Time {
	return latest(now, p.lastTurnAt.Add(interval<<p.halvingsAt(now, recoverAfter)))
}

// throttle pauses everyone. Refusals of requests that were in flight together halve the rate once.
func (p *pace) throttle(now time.Time, wait, recoverAfter time.Duration) {
	if !p.pausedUntil.After(now) {
		p.halvings = min(p.halvingsAt(now, recoverAfter)+1, maxHalvings)
	}
	p.pausedUntil = latest(p.pausedUntil, now.Add(wait))
}

func latest(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
