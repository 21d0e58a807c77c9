package collector

import (
	"time"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/dates"
)

// korea is the source's time zone, whatever the setting timezone says.
var korea = time.FixedZone("KST", 9*60*60)

// Korea returns the time zone of every day in this package.
func Korea() *time.Location { return korea }

// Day is a Korean calendar day, written 2026-01-10. Days compare as strings do.
type Day string

func dayOf(moment time.Time) Day { return Day(moment.In(korea).Format(time.DateOnly)) }

// ParseDay reads a day as people type it; its error names field. "" stays "".
func ParseDay(field, typed string) (Day, error) {
	if typed == "" {
		return "", nil
	}
	moment, err := dates.Parse(typed, korea)
	if err != nil {
		return "", apperr.InField(field, err)
	}
	// Beyond these, days do not compare as strings or do not fit every database.
	if year := moment.In(korea).Year(); year < 1000 || year > 9999 {
		return "", apperr.InvalidField(field, "YEAR_OUT_OF_RANGE", "%q is outside the years 1000 to 9999", typed)
	}
	return dayOf(moment), nil
}

func (d Day) start() time.Time {
	midnight, _ := time.ParseInLocation(time.DateOnly, string(d), korea) // only dayOf makes days
	return midnight.UTC()
}

func (d Day) end() time.Time { return d.start().Add(24 * time.Hour) }

func (d Day) previous() Day { return dayOf(d.start().Add(-time.Hour)) }
