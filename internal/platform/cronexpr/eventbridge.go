package cronexpr

import (
	"strings"
	"time"

	"github.com/netresearch/go-cron"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// The years that EventBridge allows.
const (
	firstYear = 1970
	lastYear  = 2199
)

const longestRate = 100 * 365 * 24 * time.Hour

func parseRate(body string) (time.Duration, error) {
	words := strings.Fields(body)
	if len(words) != 2 {
		return 0, apperr.Say("RATE_FORM", "a rate is a value and a unit, as in rate(10 minutes)")
	}
	units := map[string]time.Duration{"MINUTE": time.Minute, "HOUR": time.Hour, "DAY": 24 * time.Hour}
	unit, ok := units[strings.TrimSuffix(words[1], "S")]
	if !ok {
		return 0, apperr.Say("RATE_UNIT", "the unit of a rate must be minutes, hours or days")
	}
	count, ok := number(words[0])
	if !ok || count < 1 || time.Duration(count) > longestRate/unit {
		return 0, apperr.Say("RATE_VALUE",
			"the value of this rate must be a whole number from 1 to %d", int64(longestRate/unit))
	}
	return time.Duration(count) * unit, nil
}

func parseEventBridge(body string) (*cron.SpecSchedule, error) {
	fields := strings.Fields(body)
	if len(fields) != 6 {
		return nil, apperr.Say("EVENTBRIDGE_FIELD_COUNT",
			"found %s; cron(...) takes 6 (minute hour day-of-month month day-of-week year)", countFields(fields))
	}
	day, weekday, year := fields[2], fields[4], fields[5]
	if (day == "?") == (weekday == "?") {
		return nil, apperr.Say("EVENTBRIDGE_ONE_DAY_FIELD", "exactly one of day-of-month and day-of-week must be ?")
	}
	calendar, err := newCalendar("0", fields[0], fields[1], fields[3])
	if err != nil {
		return nil, err
	}
	if calendar.Dom, calendar.DomConstraints, err = eventBridgeDays(day); err != nil {
		return nil, err
	}
	if calendar.Dow, calendar.DowConstraints, err = eventBridgeWeekdays(weekday); err != nil {
		return nil, err
	}
	years, err := yearField.values(year)
	if err != nil {
		return nil, err
	}
	calendar.Year = make(map[int]struct{}, len(years))
	for _, y := range years {
		calendar.Year[y] = struct{}{}
	}
	return calendar, checkFires(calendar)
}

func eventBridgeDays(text string) (uint64, []cron.DomConstraint, error) {
	f := dayField
	if text == "?" {
		text = "*"
	}
	switch {
	case !strings.ContainsAny(text, "LW"):
		days, err := f.bits(text)
		return days, nil, err
	case text == "L":
		return 0, []cron.DomConstraint{{Type: cron.DomLast}}, nil
	case text == "LW":
		return 0, []cron.DomConstraint{{Type: cron.DomLastWeekday}}, nil
	}
	day, err := f.value(strings.TrimSuffix(text, "W"))
	if err != nil {
		return 0, nil, f.wrapError(text, apperr.Say("EVENTBRIDGE_DAY",
			"write L, LW or a day with W, such as 15W, alone in the field"))
	}
	return 0, []cron.DomConstraint{{Type: cron.DomNearestWeekday, N: day}}, nil
}

// eventBridgeWeekdays also renumbers the days, as go-cron's Sunday is 0.
func eventBridgeWeekdays(text string) (uint64, []cron.DowConstraint, error) {
	const lastOfMonth = -1
	f := eventBridgeWeekdayField
	switch text {
	case "?":
		text = "*"
	case "L": // Alone, it is the last day of the week.
		text = "SAT"
	}
	if !strings.ContainsAny(text, "L#") {
		weekdays, err := f.bits(text)
		return weekdays >> 1, nil, err
	}
	name, ok := strings.CutSuffix(text, "L")
	nth := lastOfMonth
	if !ok {
		var ordinal string
		name, ordinal, _ = strings.Cut(text, "#")
		nth, ok = number(ordinal)
		ok = ok && 1 <= nth && nth <= 5
	}
	weekday, err := f.value(name)
	if !ok || err != nil {
		return 0, nil, f.wrapError(text, apperr.Say("EVENTBRIDGE_WEEKDAY",
			"write one weekday (1 to 7, or SUN to SAT) with L or with #1 to #5, such as 6L or 3#2, alone in the field"))
	}
	return 0, []cron.DowConstraint{{Weekday: weekday - 1, N: nth}}, nil
}
