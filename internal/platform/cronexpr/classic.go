package cronexpr

import (
	"strings"

	"github.com/netresearch/go-cron"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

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
