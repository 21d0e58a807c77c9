// Package cronexpr reads schedules and finds their slots. It knows these forms:
//
//	30 9 * * MON-FRI        minute, hour, day-of-month, month, day-of-week
//	0 */10 * * * *          the same with seconds first
//	@hourly, @daily, @weekly, @monthly, @yearly
//	cron(30 9 ? * 2-6 *)    EventBridge: the year comes last, Sunday is 1, and L, W and # exist
//	rate(10 minutes)        EventBridge: a fixed interval
//
// In the first two, Sunday is 0 or 7, and a day matches if either day field does, unless one of
// them is * or ?. Whatever is not understood is refused, never misread.
package cronexpr

import (
	"errors"
	"strings"
	"time"

	"github.com/netresearch/go-cron"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

const maxLength = 256 // EventBridge's own limit.

// Expression is a parsed schedule. It is immutable, and the zero value never fires.
type Expression struct {
	text     string
	zone     *time.Location
	interval time.Duration      // set for rate(...)
	calendar *cron.SpecSchedule // set for the other forms
}

// Parse reads an expression whose times of day are those of zone. It refuses one that matches
// no date at all, such as 30 February, but not one whose years have merely passed.
func Parse(expression string, zone *time.Location) (Expression, error) {
	if zone == nil {
		return Expression{}, errors.New("a cron expression needs a time zone")
	}
	e := Expression{text: strings.TrimSpace(expression), zone: zone}
	if len(e.text) > maxLength {
		return Expression{}, apperr.Say("CRON_TOO_LONG", "cron expression is longer than %d characters", maxLength)
	}
	var err error
	upper := strings.ToUpper(e.text)
	if body, ok := enclosed(upper, "RATE"); ok {
		e.interval, err = parseRate(body)
	} else {
		e.calendar, err = parseCalendar(upper)
	}
	if err != nil {
		return Expression{}, apperr.Say("CRON_EXPRESSION", "cron expression %q: %v", e.text, err)
	}
	return e, nil
}

// Next returns the first slot strictly after the given time, in UTC, or false if there is none.
// The slots of a rate follow from one another, so pass it the previous slot.
//
// When clocks change, a schedule that covers every hour keeps its rhythm in real time. Any other
// keeps to the wall clock: a time that occurs twice fires the first time only, and times that are
// skipped fire once, at the moment of the jump.
func (e Expression) Next(after time.Time) (time.Time, bool) {
	after = after.Truncate(time.Second).UTC()
	switch {
	case e.interval > 0:
		return after.Add(e.interval), true
	case e.calendar != nil:
		return nextInZone(e.calendar, e.zone, after)
	default:
		return time.Time{}, false
	}
}

// Interval returns the interval of a rate(...) expression, and false for any other.
func (e Expression) Interval() (time.Duration, bool) {
	return e.interval, e.interval > 0
}

// String returns the expression as it was written.
func (e Expression) String() string {
	return e.text
}

func parseCalendar(text string) (*cron.SpecSchedule, error) {
	if body, ok := enclosed(text, "CRON"); ok {
		return parseEventBridge(body)
	}
	switch {
	case strings.ContainsAny(text, "()"):
		return nil, apperr.Say("CRON_BRACKETS", "write EventBridge's forms like cron(0 9 ? * MON-FRI *) or rate(10 minutes)")
	case strings.HasPrefix(text, "TZ="), strings.HasPrefix(text, "CRON_TZ="):
		return nil, apperr.Say("CRON_ZONE_PREFIX", "remove the TZ= prefix: the time zone is set apart from the expression")
	case shorthands[text] != "":
		return parseClassic(shorthands[text])
	case strings.HasPrefix(text, "@"):
		return nil, apperr.Say("CRON_SHORTHAND",
			"the shorthands are @hourly, @daily, @weekly, @monthly and @yearly; for an interval use rate(10 minutes)")
	default:
		return parseClassic(text)
	}
}

// enclosed returns the body of "name(body)".
func enclosed(text, name string) (string, bool) {
	body, opened := strings.CutPrefix(text, name+"(")
	body, closed := strings.CutSuffix(body, ")")
	return body, opened && closed
}

var shorthands = map[string]string{
	"@HOURLY": "0 * * * *", "@DAILY": "0 0 * * *", "@MIDNIGHT": "0 0 * * *", "@WEEKLY": "0 0 * * 0",
	"@MONTHLY": "0 0 1 * *", "@YEARLY": "0 0 1 1 *", "@ANNUALLY": "0 0 1 1 *",
}

func parseClassic(text string) (*cron.SpecSchedule, error) {
	fields := strings.Fields(text)
	switch len(fields) {
	case 5:
		fields = append([]string{"0"}, fields...)
	case 6:
		// "0 12 * * ? *" is noon to EventBridge. A ? in that place cannot be a month.
		// Nor can "0 12 ? * MON *" pass, as ? is no hour.
		if fields[2] == "?" || fields[4] == "?" {
			return nil, apperr.Say("CRON_SIX_FIELDS",
				"six fields start with seconds; if this is EventBridge's form, wrap it in cron(...)")
		}
	default:
		return nil, apperr.Say("CRON_FIELD_COUNT",
			"found %s; write 5 (minute hour day-of-month month day-of-week), or 6 with seconds first", countFields(fields))
	}
	calendar, err := newCalendar(fields[0], fields[1], fields[2], fields[4])
	if err != nil {
		return nil, err
	}
	day, weekday := fields[3], fields[5]
	if calendar.Dom, err = classicDays(dayField, day); err != nil {
		return nil, err
	}
	if calendar.Dow, err = classicDays(classicWeekdayField, weekday); err != nil {
		return nil, err
	}
	calendar.DowOrDom = restricts(day) && restricts(weekday)
	// Vixie cron takes "*/2" for unrestricted, and so demands both days; others take either.
	if calendar.DowOrDom && strings.Contains(day+weekday, "*") {
		return nil, apperr.Say("CRON_AMBIGUOUS_DAYS",
			"crons disagree on a * with a step or list in one of day-of-month and day-of-week "+
				"while the other is set; write a range such as 1-31/2 to fire on the days of either")
	}
	return calendar, checkFires(calendar)
}

func classicDays(f field, text string) (uint64, error) {
	if !restricts(text) {
		text = "*"
	}
	if strings.ContainsAny(strings.ReplaceAll(text, "WED", ""), "LW#") {
		return 0, f.wrapError(text, apperr.Say("CRON_EVENTBRIDGE_ONLY",
			"only EventBridge's cron(...) has L, W and #, and weekdays are SUN to SAT"))
	}
	return f.bits(text)
}

func restricts(text string) bool {
	return text != "*" && text != "?" && text != "*/1"
}
