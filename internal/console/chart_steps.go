package console

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// Step is a value that holds from a time until the next step.
type Step struct {
	At    time.Time
	Value int64
}

// Series is one line of a step chart.
type Series struct {
	Name  string
	Steps []Step
}

// StepChart draws series up to now. It returns nil if none has a value. Unless fromZero is set,
// the scale hugs the values, so that a small move in a large price shows.
func (l *language) StepChart(title string, all []Series, fromZero bool, unit func(int64) string) *Chart {
	var steps []Step
	all = slices.DeleteFunc(all, func(s Series) bool { return len(s.Steps) == 0 })
	for _, s := range all {
		steps = append(steps, s.Steps...)
	}
	if len(steps) == 0 {
		return nil
	}
	slices.SortStableFunc(steps, func(a, b Step) int { return a.At.Compare(b.At) })
	values := Map(steps, func(s Step) int64 { return s.Value })
	least, most := slices.Min(values), slices.Max(values)
	s := scaleOf(least-least/50, most+most/50)
	if fromZero {
		s = scaleOf(0, most)
	}
	start := steps[0].At
	span := max(l.now().Sub(start), steps[len(steps)-1].At.Sub(start), time.Second)
	x := func(at time.Time) float64 { return round(chartWidth * float64(at.Sub(start)) / float64(span)) }

	c := &Chart{Title: title, Levels: s.levels(unit), Summary: l.Say("From %s to %s.", unit(least), unit(most))}
	c.Dates = Map([]time.Time{start, start.Add(span / 2), start.Add(span)}, func(at time.Time) string { return at.In(l.zone).Format(layoutFor(span)) })
	for _, one := range all {
		path := fmt.Sprintf("M%g %g", x(one.Steps[0].At), s.y(one.Steps[0].Value))
		for _, next := range one.Steps[1:] {
			path += fmt.Sprintf("H%gV%g", x(next.At), s.y(next.Value))
		}
		c.Lines = append(c.Lines, line{one.Name, path + fmt.Sprintf("H%g", chartWidth)})
	}
	for i, from := range steps {
		end := chartWidth
		if i+1 < len(steps) {
			end = x(steps[i+1].At)
		}
		if end > x(from.At) {
			c.Columns = append(c.Columns, column{X: x(from.At), Width: round(end - x(from.At)), Tip: l.clock(from.At) + valuesAt(all, from.At, unit)})
		}
	}
	return c
}

func layoutFor(span time.Duration) string {
	switch {
	case span < time.Hour:
		return time.TimeOnly
	case span < 5*24*time.Hour:
		return "01-02 15:04"
	}
	return time.DateOnly
}

func valuesAt(all []Series, at time.Time, unit func(int64) string) string {
	var lines strings.Builder
	for _, one := range all {
		for _, s := range slices.Backward(one.Steps) {
			if !s.At.After(at) {
				lines.WriteString("\n" + one.Name + ": " + unit(s.Value))
				break
			}
		}
	}
	return lines.String()
}
