package cronexpr

import (
	"cmp"
	"time"

	"github.com/netresearch/go-cron"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

const (
	// searchYears spans all of EventBridge's years. go-cron's default of 5 misses even
	// 29 February around 2100.
	searchYears = lastYear - firstYear + 1
	everyHour   = 1<<24 - 1
)

// newCalendar reads the fields that all forms share. A calendar knows no zone: it works on
// readings of a wall clock, held as times in UTC, and nextInZone ties those to real instants.
func newCalendar(second, minute, hour, month string) (*cron.SpecSchedule, error) {
	calendar := &cron.SpecSchedule{Location: time.UTC, MaxSearchYears: searchYears}
	var errs [4]error
	calendar.Second, errs[0] = secondField.bits(second)
	calendar.Minute, errs[1] = minuteField.bits(minute)
	calendar.Hour, errs[2] = hourField.bits(hour)
	calendar.Month, errs[3] = monthField.bits(month)
	return calendar, cmp.Or(errs[:]...)
}

func checkFires(calendar *cron.SpecSchedule) error {
	start := time.Date(firstYear, time.January, 1, 0, 0, 0, 0, time.UTC)
	if calendar.Next(start.Add(-time.Second)).IsZero() {
		return apperr.Say("CRON_NO_SUCH_DATE",
			"it never fires: no date fits its day-of-month, month, day-of-week and year together")
	}
	return nil
}

// nextInZone walks the spans in which zone's offset is constant. Within one, the wall clock
// and real time move together; only the transitions need a rule, which Expression.Next states.
func nextInZone(calendar *cron.SpecSchedule, zone *time.Location, after time.Time) (time.Time, bool) {
	keepsToWallClock := calendar.Hour != everyHour
	for from := after.Add(time.Second); ; {
		start, end := offsetSpan(from, zone)
		offset := offsetAt(from, zone)
		earliest := from.Add(offset)
		if keepsToWallClock && !start.IsZero() {
			// Resume at the reading where the old offset left off: that takes in the
			// skipped readings after a jump forward, and leaves out the repeated ones.
			leftOff := start.Add(offsetAt(start.Add(-time.Second), zone))
			if from.Equal(start) || leftOff.After(earliest) {
				earliest = leftOff
			}
		}
		reading := calendar.Next(earliest.Add(-time.Second))
		slot := reading.Add(-offset)
		switch {
		case reading.IsZero():
			return time.Time{}, false
		case slot.Before(from):
			return from, true
		case end.IsZero() || slot.Before(end):
			return slot, true
		}
		from = end
	}
}

// offsetSpan returns, in UTC, a span around t in which zone's offset is constant.
// A side that is unbounded is the zero time.
func offsetSpan(t time.Time, zone *time.Location) (start, end time.Time) {
	start, end = t.In(zone).ZoneBounds()
	// Where a zone follows a yearly rule, Go ends a span 365 days into the year, so that on the
	// last day of a leap year it reports an end that has passed.
	if !end.IsZero() && !end.After(t) {
		end = end.Add(24 * time.Hour)
	}
	return start.UTC(), end.UTC()
}

func offsetAt(t time.Time, zone *time.Location) time.Duration {
	_, seconds := t.In(zone).Zone()
	return time.Duration(seconds) * time.Second
}
