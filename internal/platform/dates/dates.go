// Package dates reads dates and durations as people type them.
package dates

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

var acceptedForms = apperr.Say("DATE_FORMS",
	"write the year first, as in 2026-01-10, 20260110, 2026/1/10, 2026.01.10, 2026년 1월 10일, "+
		"2026-01-10 09:30 or 2026-01-10T09:30:00+09:00")

// The groups of every day pattern are the year, month, day and whatever follows.
var (
	separatedDay = regexp.MustCompile(`^(\d{4}) ?[-/.년] ?(\d\d?) ?[-/.월] ?(\d\d?)(?:\.| ?일)?(?:[ T](.+))?$`)
	compactDay   = regexp.MustCompile(`^(\d{4})(\d\d)(\d\d)(?:[ T](.+))?$`)

	// A space before the offset stands for the + that a URL's query turned into one.
	clockTime  = regexp.MustCompile(`^(\d\d?):(\d\d)(?::(\d\d)(?:\.(\d+))?)?(?: ?(Z|UTC)|( ?[-+]| )(\d\d):?(\d\d))?$`)
	koreanTime = regexp.MustCompile(`^(\d\d?)시(?: ?(\d\d?)분(?: ?(\d\d?)초)?)?$`)
)

// Parse reads a day, with or without a time of day, and returns that instant in zone.
// A bare day means its start, and a time with no offset is read on zone's clocks.
// The year must come first, since 01/02/2026 is a different day in different countries.
func Parse(text string, zone *time.Location) (time.Time, error) {
	// NFKC turns the full-width digits and spaces of East Asian keyboards into ASCII.
	tidy := strings.ToUpper(strings.Join(strings.Fields(norm.NFKC.String(text)), " "))
	parts := separatedDay.FindStringSubmatch(tidy)
	if parts == nil {
		parts = compactDay.FindStringSubmatch(tidy)
	}
	if parts == nil {
		return time.Time{}, apperr.Say("NOT_A_DATE", "%q is not a date: %s", text, acceptedForms)
	}
	year, month, day := digits(parts[1]), time.Month(digits(parts[2])), digits(parts[3])
	midnight := time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
	if year == 0 || midnight.Month() != month || midnight.Day() != day {
		return time.Time{}, apperr.Say("NOT_A_CALENDAR_DAY", "%q is not a day of the calendar: %s", text, acceptedForms)
	}
	sinceMidnight, clockZone, ok := parseTimeOfDay(parts[4], zone)
	if !ok {
		return time.Time{}, apperr.Say("NOT_A_TIME_OF_DAY", "%q has no valid time of day: %s", text, acceptedForms)
	}
	return whenClocksShow(midnight.Add(sinceMidnight), clockZone).In(zone), nil
}

// parseTimeOfDay returns a clock's reading and that clock's zone, which an offset overrides.
func parseTimeOfDay(text string, zone *time.Location) (time.Duration, *time.Location, bool) {
	if text == "" {
		return 0, zone, true
	}
	if parts := koreanTime.FindStringSubmatch(text); parts != nil {
		reading, ok := clockReading(parts[1], parts[2], parts[3])
		return reading, zone, ok
	}
	parts := clockTime.FindStringSubmatch(text)
	if parts == nil {
		return 0, nil, false
	}
	fraction, utc, sign := parts[4], parts[5], parts[6]
	reading, readingOK := clockReading(parts[1], parts[2], parts[3])
	reading += time.Duration(digits((fraction + "000000000")[:9]))
	offset, offsetOK := clockReading(parts[7], parts[8], "")
	if strings.HasSuffix(sign, "-") {
		offset = -offset
	}
	if utc != "" || sign != "" {
		zone = time.FixedZone("", int(offset.Seconds()))
	}
	return reading, zone, readingOK && offsetOK
}

func clockReading(hours, minutes, seconds string) (time.Duration, bool) {
	h, m, s := digits(hours), digits(minutes), digits(seconds)
	return time.Duration(h*3600+m*60+s) * time.Second, h < 24 && m < 60 && s < 60
}

// whenClocksShow returns the instant at which zone's clocks show a reading, given as a time in
// UTC. A reading that daylight saving skips moves forward, so that a day with no midnight does
// not start on the day before, and one that it repeats is taken the first time. time.Date
// promises neither.
func whenClocksShow(reading time.Time, zone *time.Location) time.Time {
	offsetAt := func(t time.Time) time.Duration {
		_, seconds := t.In(zone).Zone()
		return time.Duration(seconds) * time.Second
	}
	before, after := offsetAt(reading.Add(-oneDay)), offsetAt(reading.Add(oneDay))
	if offsetAt(reading.Add(-before)) != before && offsetAt(reading.Add(-after)) == after {
		return reading.Add(-after)
	}
	return reading.Add(-before)
}

// digits reads a group that a pattern has matched; one that is absent counts as 0.
func digits(group string) int {
	n, _ := strconv.Atoi(group)
	return n
}

var ago = regexp.MustCompile(`^\d+[mhd]$`)

// ParseSince is Parse that also reads an age, such as 7d or 12h, as that long before now.
func ParseSince(text string, now time.Time, zone *time.Location) (time.Time, error) {
	if age := strings.ToLower(strings.TrimSpace(text)); ago.MatchString(age) {
		length, err := ParseDuration(age)
		return now.Add(-length).In(zone), err
	}
	return Parse(text, zone)
}

// ParseUntil returns the first moment after a period that ends as typed. A bare day is included whole.
func ParseUntil(text string, now time.Time, zone *time.Location) (time.Time, error) {
	until, err := ParseSince(text, now, zone)
	if err == nil && !strings.ContainsAny(text, ":：시") && !ago.MatchString(strings.ToLower(strings.TrimSpace(text))) {
		year, month, day := until.Date()
		until = whenClocksShow(time.Date(year, month, day+1, 0, 0, 0, 0, time.UTC), zone).In(zone)
	}
	return until, err
}

var monthAlone = regexp.MustCompile(`^(\d{4})(?: ?[-/.년] ?(\d\d?)(?:\.| ?월)?|(\d\d))$`)

// ParseMonth reads a month, such as 2026-01, 202601 or 2026년 1월, and returns its first moment and the next month's.
func ParseMonth(text string, zone *time.Location) (start, end time.Time, err error) {
	parts := monthAlone.FindStringSubmatch(strings.Join(strings.Fields(norm.NFKC.String(text)), " "))
	if parts == nil || digits(parts[1]) == 0 || digits(parts[2]+parts[3]) < 1 || digits(parts[2]+parts[3]) > 12 {
		return start, end, apperr.Say("NOT_A_MONTH", "%q is not a month: write it as 2026-01, 202601 or 2026년 1월", text)
	}
	first := time.Date(digits(parts[1]), time.Month(digits(parts[2]+parts[3])), 1, 0, 0, 0, 0, time.UTC)
	return whenClocksShow(first, zone).In(zone), whenClocksShow(first.AddDate(0, 1, 0), zone).In(zone), nil
}
