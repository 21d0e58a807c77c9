package cronexpr

import (
	"slices"
	"strconv"
	"strings"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// A field is one position of an expression, with the values that it allows.
//
// Fields are read here, and go-cron only searches the calendar, because its parser guesses:
// it takes "*-5" for "*", drops the gap in "1,,2", and counts Sunday twice in "FRI-TUE/2".
type field struct {
	name     *apperr.Sentence
	min, max int
	names    string // of the values from min upwards
	// cycle is the number of values after which the field repeats, so that a range such as
	// FRI-MON can wrap around. It is 0 for years.
	cycle int
}

const (
	monthNames   = "JAN FEB MAR APR MAY JUN JUL AUG SEP OCT NOV DEC"
	weekdayNames = "SUN MON TUE WED THU FRI SAT"
)

var (
	secondField = field{name: apperr.Say("CRON_SECOND", "second"), max: 59, cycle: 60}
	minuteField = field{name: apperr.Say("CRON_MINUTE", "minute"), max: 59, cycle: 60}
	hourField   = field{name: apperr.Say("CRON_HOUR", "hour"), max: 23, cycle: 24}
	dayField    = field{name: apperr.Say("CRON_DAY", "day-of-month"), min: 1, max: 31, cycle: 31}
	monthField  = field{name: apperr.Say("CRON_MONTH", "month"), min: 1, max: 12, cycle: 12, names: monthNames}
	yearField   = field{name: apperr.Say("CRON_YEAR", "year"), min: firstYear, max: lastYear}

	classicWeekdayField     = field{name: apperr.Say("CRON_WEEKDAY", "day-of-week"), max: 7, cycle: 7, names: weekdayNames}
	eventBridgeWeekdayField = field{name: classicWeekdayField.name, min: 1, max: 7, cycle: 7, names: weekdayNames}
)

// bits returns the values of text as a set in go-cron's form.
func (f field) bits(text string) (uint64, error) {
	values, err := f.values(text)
	var set uint64
	for _, v := range values {
		set |= 1 << v
	}
	return set, err
}

// values expands a list such as "1,5-7,*/20".
func (f field) values(text string) ([]int, error) {
	var all []int
	for term := range strings.SplitSeq(text, ",") {
		values, err := f.expand(term)
		if err != nil {
			return nil, f.wrapError(text, err)
		}
		all = append(all, values...)
	}
	return all, nil
}

func (f field) expand(term string) ([]int, error) {
	span, stepText, stepped := strings.Cut(term, "/")
	first, last, err := f.bounds(span, stepped)
	if err != nil {
		return nil, err
	}
	step := 1
	if stepped {
		// "*/90" in minutes would fire hourly, which is never what its writer meant.
		longest := f.cycle
		if longest == 0 {
			longest = f.max - f.min
		}
		var ok bool
		if step, ok = number(stepText); !ok || step < 1 || step > longest {
			return nil, apperr.Say("CRON_STEP",
				"the step must be a number from 1 to %d; for a longer interval use rate(...)", longest)
		}
	}
	var values []int
	for v := first; v <= last; v += step {
		if f.cycle > 0 {
			values = append(values, f.min+(v-f.min)%f.cycle)
		} else {
			values = append(values, v)
		}
	}
	return values, nil
}

// bounds reads "*", "5" or "5-9". The end of a range that wraps around lies in the next cycle.
func (f field) bounds(span string, stepped bool) (first, last int, err error) {
	if span == "*" {
		return f.min, f.max, nil
	}
	from, to, isRange := strings.Cut(span, "-")
	if first, err = f.value(from); err != nil {
		return 0, 0, err
	}
	if !isRange && !stepped {
		return first, first, nil
	}
	if !isRange {
		// Crons disagree on whether the classic week ends at 6 or 7, so on whether "1/2" has a Sunday.
		if sunday := f.min + f.cycle; sunday == f.max && first != f.min {
			return 0, 0, apperr.Say("CRON_OPEN_STEP", "say where the step ends, as in %s-6/2, or -7 to reach Sunday", from)
		}
		return first, f.max, nil
	}
	if last, err = f.value(to); err != nil {
		return 0, 0, err
	}
	if last < first {
		if f.cycle == 0 {
			return 0, 0, apperr.Say("CRON_BACKWARDS", "the range runs backwards")
		}
		last += f.cycle
	}
	return first, last, nil
}

func (f field) value(text string) (int, error) {
	names := strings.Fields(f.names)
	if i := slices.Index(names, text); i >= 0 {
		return f.min + i, nil
	}
	if v, ok := number(text); ok && f.min <= v && v <= f.max {
		return v, nil
	}
	if text == "" {
		return 0, apperr.Say("CRON_MISSING_VALUE", "a value is missing")
	}
	if len(names) > 0 {
		return 0, apperr.Say("CRON_NOT_A_NUMBER_OR_NAME", "%q is not a number from %d to %d or a name from %s to %s",
			text, f.min, f.max, names[0], names[len(names)-1])
	}
	return 0, apperr.Say("CRON_NOT_A_NUMBER", "%q is not a number from %d to %d", text, f.min, f.max)
}

func (f field) wrapError(text string, err error) error {
	return apperr.Say("CRON_FIELD", "%s field %q: %v", f.name, text, err)
}

// number reads plain digits, without a sign.
func number(text string) (int, bool) {
	n, err := strconv.ParseUint(text, 10, 31)
	return int(n), err == nil
}

func countFields(fields []string) *apperr.Sentence {
	if len(fields) == 1 {
		return apperr.Say("CRON_ONE_FIELD", "1 field")
	}
	return apperr.Say("CRON_FIELDS", "%d fields", len(fields))
}
