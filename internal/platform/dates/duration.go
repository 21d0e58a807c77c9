package dates

import (
	"fmt"
	"math"
	"regexp"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

const oneDay = 24 * time.Hour

// durationParts splits off the sign and the days, and leaves the rest to the standard library.
var durationParts = regexp.MustCompile(`^([-+]?)(?:([\d.]+)d)?([^-+]*)$`)

// ParseDuration reads Go's durations, such as 500ms and 1h30m, and also days of 24 hours,
// such as 7d and 1d12h. Every number but 0 needs a unit.
func ParseDuration(text string) (time.Duration, error) {
	invalid := apperr.Say("NOT_A_NUMBER_WITH_UNIT",
		"%q is not a duration: write a number with a unit, such as 500ms, 30s, 15m, 1h30m or 7d", text)
	parts := durationParts.FindStringSubmatch(strings.TrimSpace(text))
	if parts == nil {
		return 0, invalid
	}
	sign, days, rest := parts[1], parts[2], parts[3]
	if days == "" {
		days = "0"
	} else if rest == "" {
		rest = "0"
	}
	daysAsHours, daysErr := time.ParseDuration(days + "h")
	total, restErr := time.ParseDuration(rest)
	if daysErr != nil || restErr != nil || daysAsHours > (math.MaxInt64-total)/24 {
		return 0, invalid
	}
	total += 24 * daysAsHours
	if sign == "-" {
		total = -total
	}
	return total, nil
}

// FormatDuration writes d as ParseDuration reads it, without the units that are zero:
// 6h, 1h30m, 7d.
func FormatDuration(d time.Duration) string {
	if d == 0 {
		return "0s"
	}
	var text string
	if d < 0 {
		text, d = "-", d.Abs()
	}
	for _, unit := range []struct {
		size time.Duration
		name string
	}{{oneDay, "d"}, {time.Hour, "h"}, {time.Minute, "m"}} {
		if d >= unit.size {
			text += fmt.Sprintf("%d%s", int64(d/unit.size), unit.name)
			d %= unit.size
		}
	}
	if d > 0 {
		text += d.String()
	}
	return text
}
