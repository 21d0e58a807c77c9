package web

import (
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/dates"
)

// Period holds the query parameters of a list that can be cut to a range of days.
type Period struct {
	From string `query:"from" doc:"The first day, such as 2026-01-10."`
	To   string `query:"to" doc:"The last day, which is included."`
}

// Bounds returns the period's first moment and the first after it. Either is zero if it was not given.
func (p Period) Bounds(now time.Time, zone *time.Location) (from, until time.Time, err error) {
	if p.From != "" {
		if from, err = dates.ParseSince(p.From, now, zone); err != nil {
			return from, until, apperr.InField("from", err)
		}
	}
	if p.To == "" {
		return from, until, nil
	}
	if until, err = dates.ParseUntil(p.To, now, zone); err != nil {
		return from, until, apperr.InField("to", err)
	}
	if !from.Before(until) {
		err = apperr.InvalidField("from", "FROM_AFTER_TO", "%s is after to, %s", p.From, p.To)
	}
	return from, until, err
}

// Narrow adds to a filter that a time must lie in the period.
func (p Period) Narrow(f db.Filter, column string, now time.Time, zone *time.Location) (db.Filter, error) {
	from, until, err := p.Bounds(now, zone)
	return f.AndIf(!from.IsZero(), column+" >= ?", from).AndIf(!until.IsZero(), column+" < ?", until), err
}
