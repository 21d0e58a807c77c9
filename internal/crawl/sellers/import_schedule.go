package sellers

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// These match a schedule as people write one in a sheet, in lower case and with its spaces taken out.
var (
	intervalInWords = regexp.MustCompile(`^(?:매|every)?([1-9][0-9]*)` +
		`(?:(분|m|mins?|minutes?)|(시간|h|hrs?|hours?)|일|d|days?)(?:마다|간격)?$`)
	daysInWords = regexp.MustCompile(`^(?:매일|daily|everyday|(평일|weekdays)|(주말|weekends)|` +
		`매주([일월화수목금토])(?:요일)?|매[월달]([1-9]|1[0-9]|2[0-8])일)?(?:at)?`)
	timeInWords = regexp.MustCompile(`^(오전|오후)?([01]?[0-9]|2[0-3])` +
		`(?::([0-5][0-9])(?::00)?|시(?:([0-5]?[0-9])분|(반))?)(am|pm)?에?$`)
)

// scheduleOfCell returns the cron expression that a cell holds, or that its words mean.
func scheduleOfCell(typed string) (string, error) {
	words := strings.ToLower(strings.Join(strings.Fields(typed), ""))
	if expression := cmp.Or(intervalOf(words), timesOf(words)); expression != "" {
		return expression, nil
	}
	// What is meant as an expression is left to its parser, which says more exactly what is wrong.
	if typed == "" || strings.ContainsAny(typed, "*?@(") || len(strings.Fields(typed)) >= 5 {
		return typed, nil
	}
	return "", apperr.Say("NOT_A_SCHEDULE",
		"%q is not a schedule; write one such as 매일 09:00, 6시간, daily 09:00, every 6 hours or 0 9 * * *", typed)
}

func intervalOf(words string) string {
	switch words {
	case "매시", "매시간", "hourly", "everyhour":
		return "@hourly"
	case "매일", "daily", "everyday":
		return "@daily"
	}
	parts := intervalInWords.FindStringSubmatch(words)
	if parts == nil {
		return ""
	}
	count, unit := parts[1], "day"
	if parts[2] != "" {
		unit = "minute"
	} else if parts[3] != "" {
		unit = "hour"
	}
	if count != "1" {
		unit += "s"
	}
	return fmt.Sprintf("rate(%s %s)", count, unit)
}

// timesOf reads some days and then times of day. One expression holds several times only if they share their minute.
func timesOf(words string) string {
	days := daysInWords.FindStringSubmatch(words) // it matches the empty text too
	times := strings.Split(words[len(days[0]):], ",")
	var hours []string
	minute, withAmPm := 0, 0
	for i, typed := range times {
		at, ok := readTimeOfDay(typed)
		if !ok || i > 0 && at.minute != minute {
			return ""
		}
		if hours, minute = append(hours, strconv.Itoa(at.hour)), at.minute; at.hasAmPm {
			withAmPm++
		}
	}
	if withAmPm != 0 && withAmPm != len(times) { // the 6 of 오후 1시, 6시 could be either
		return ""
	}
	weekdays := map[string]string{
		"": "*", "평일": "MON-FRI", "weekdays": "MON-FRI", "주말": "SAT,SUN", "weekends": "SAT,SUN",
		"일": "SUN", "월": "MON", "화": "TUE", "수": "WED", "목": "THU", "금": "FRI", "토": "SAT",
	}[days[1]+days[2]+days[3]]
	return fmt.Sprintf("%d %s %s * %s", minute, strings.Join(hours, ","), cmp.Or(days[4], "*"), weekdays)
}

type timeOfDay struct {
	hour, minute int
	// hasAmPm means that it was written with am or pm.
	hasAmPm bool
}

func readTimeOfDay(words string) (at timeOfDay, ok bool) {
	parts := timeInWords.FindStringSubmatch(words)
	if parts == nil {
		return at, false
	}
	// The pattern admits only digits, and a missing minute reads as 0.
	at.hour, _ = strconv.Atoi(parts[2])
	if at.minute, _ = strconv.Atoi(parts[3] + parts[4]); parts[5] != "" {
		at.minute = 30
	}
	half := cmp.Or(parts[1], parts[6])
	if at.hasAmPm = half != ""; !at.hasAmPm {
		return at, true
	}
	ok = at.hour <= 12
	if at.hour %= 12; half == "오후" || half == "pm" {
		at.hour += 12
	}
	return at, ok
}
