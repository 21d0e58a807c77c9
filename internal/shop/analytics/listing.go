package analytics

import (
	"context"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/dates"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// ListDays returns a page of the days from first to last, as typed, newest first. "" sets no bound.
func (s *Service) ListDays(ctx context.Context, first, last string, paging db.Paging) (none db.Page[event.Day], err error) {
	from, err := s.parseDay("from", first)
	if err != nil {
		return none, err
	}
	to, err := s.parseDay("to", last)
	if err != nil {
		return none, err
	}
	if to != "" && from > to {
		return none, apperr.InvalidField("from", "FROM_AFTER_TO", "%s is after to, %s", from, to)
	}
	filter := db.Filter{}.AndIf(from != "", "day_date >= ?", from).AndIf(to != "", "day_date <= ?", to)
	return days.Page(ctx, s.db, filter, "day_date DESC", paging)
}

// parseDay returns a day as it is stored, and "" for "".
func (s *Service) parseDay(field, typed string) (string, error) {
	if typed == "" {
		return "", nil
	}
	moment, err := dates.Parse(typed, s.options.Zone)
	if err != nil {
		return "", apperr.InField(field, err)
	}
	return moment.Format(time.DateOnly), nil
}
