package collector

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// Summary says at a glance how collecting goes, for whichever data set fares worst.
type Summary struct {
	Enabled bool
	// Stale means that no sweep has succeeded for news.stale_after.
	Stale bool
	// Failing means that the latest sweep to end did not succeed.
	Failing                    bool
	LastSuccessAt, PausedUntil *time.Time
	WrittenToday               int64
}

// Summarise reads the Summary.
func (s *Service) Summarise(ctx context.Context) (summary Summary, err error) {
	summary.Enabled = s.Enabled()
	stalest, swept, err := s.stalest(ctx)
	if err != nil {
		return summary, err
	}
	summary.LastSuccessAt = stalest.lastSuccessAt
	summary.Stale = s.Enabled() && swept && stalest.age(s.db.Now()) >= s.options.StaleAfter
	for _, set := range s.options.keyed() {
		latest, err := db.Values[RunStatus](ctx, s.db,
			"SELECT status FROM news_runs WHERE data_set = ? AND status <> ? ORDER BY id DESC LIMIT 1", set.name, RunRunning)
		if err != nil {
			return summary, err
		}
		summary.Failing = summary.Failing || (len(latest) > 0 && latest[0] != RunSuccess)
	}
	if summary.WrittenToday, err = s.writtenOn(ctx, dayOf(s.db.Now())); err != nil {
		return summary, err
	}
	summary.PausedUntil, err = s.PausedUntil(ctx)
	return summary, err
}

// DayCount is how many articles were written on a day.
type DayCount struct {
	Day      Day
	Articles int64
}

// CountByDay counts the articles of each of the days up to last (today if it is ""), oldest first.
func (s *Service) CountByDay(ctx context.Context, last Day, days int) (counts []DayCount, err error) {
	if last == "" {
		last = dayOf(s.db.Now())
	}
	for day := last; len(counts) < days && err == nil; day = day.previous() {
		count := DayCount{Day: day}
		count.Articles, err = s.writtenOn(ctx, day)
		counts = append(counts, count)
	}
	slices.Reverse(counts)
	return counts, err
}

func (s *Service) writtenOn(ctx context.Context, day Day) (int64, error) {
	return db.Value[int64](ctx, s.db,
		"SELECT COUNT(*) FROM articles WHERE written_at >= ? AND written_at < ?", day.start(), day.end())
}

// Staleness is the time since the last successful sweep, or else since the first one, of the data set that is furthest
// behind. Before any sweep, it is 0.
func (s *Service) Staleness(ctx context.Context) (time.Duration, error) {
	stalest, swept, err := s.stalest(ctx)
	if !swept {
		return 0, err
	}
	return stalest.age(s.db.Now()), err
}

// stalest returns the oldest coverage of the data sets that have a key, or of all if none has.
func (s *Service) stalest(ctx context.Context) (oldest coverage, swept bool, err error) {
	sets, now := s.options.keyed(), s.db.Now()
	if len(sets) == 0 {
		sets = dataSets
	}
	for _, set := range sets {
		switch covered, err := readCoverage(ctx, s.db, set, ""); {
		case errors.Is(err, db.ErrNotFound):
		case err != nil:
			return coverage{}, false, err
		case !swept || covered.age(now) > oldest.age(now):
			oldest, swept = covered, true
		}
	}
	return oldest, swept, nil
}
