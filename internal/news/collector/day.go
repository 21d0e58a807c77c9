package collector

import (
	"time"

	"github.com/pabal-dev/pabal/internal/news/regions"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/dates"
)

// Day is a Korean calendar day, written 2026-01-10. Days compare as strings do.
type Day string

func dayOf(moment time.Time) Day { return Day(moment.In(regions.Korea()).Format(time.DateOnly)) }

// ParseDay reads a day as people type it; its error names field. "" stays "".
func ParseDay(field, typed string) (Day, error) {
	if typed == "" {
		return "", nil
	}
	moment, err := dates.Parse(typed, regions.Korea())
	if err != nil {
		return "", apperr.InField(field, err)
	}
	// Beyond these, days do not compare as strings or do not fit every database.
	if year := moment.In(regions.Korea()).Year(); year < 1000 || year > 9999 {
		return "", apperr.InvalidField(field, "YEAR_OUT_OF_RANGE", "%q is outside the years 1000 to 9999", typed)
	}
	return dayOf(moment), nil
}

func (d Day) start() time.Time {
	midnight, _ := time.ParseInLocation(time.DateOnly, string(d), regions.Korea()) // only dayOf makes days
	return midnight.UTC()
}

func (d Day) end() time.Time { return d.start().Add(24 * time.Hour) }

func (d Day) previous() Day { return dayOf(d.start().Add(-time.Hour)) }
