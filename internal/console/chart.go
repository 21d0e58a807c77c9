package console

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"
)

// The drawing is stretched to fit its box, so its text is HTML around it and stays legible on a phone.
const (
	chartWidth  = 1000.0
	chartHeight = 100.0
)

// ChartedDays is the width of a chart that has a bar for each day.
const ChartedDays = 30

// Chart is a drawing for the template "chart".
type Chart struct {
	Title string
	// Summary stands for the drawing in a screen reader.
	Summary string
	// Note says what the drawing leaves out.
	Note string
	// Levels label the top, the middle and the bottom; Dates the left, the middle and the right.
	Levels, Dates []string
	Columns       []column
	Lines         []line
}

// column is a strip of the chart with a tooltip, and in a bar chart its bar.
type column struct {
	X, Width, BarX, BarWidth, Y, Height float64
	Tip                                 string
	Unfinished                          bool
}

type line struct{ Name, Path string }

// scale maps values from low to high onto the chart's height.
type scale struct{ low, high int64 }

// scaleOf returns round bounds around some values, with a whole number halfway.
func scaleOf(least, most int64) scale {
	for power := int64(1); power <= math.MaxInt64/1000; power *= 10 {
		for _, stride := range []int64{power, 2 * power, 3 * power, 5 * power} {
			if low := least / stride * stride; low+2*stride >= most {
				return scale{low, low + 2*stride}
			}
		}
	}
	return scale{0, math.MaxInt64}
}

func (s scale) y(value int64) float64 {
	return round(chartHeight * (1 - float64(value-s.low)/float64(s.high-s.low)))
}

func round(x float64) float64 { return math.Round(x*100) / 100 }

func (s scale) levels(unit func(int64) string) []string {
	return Map([]int64{s.high, s.low + (s.high-s.low)/2, s.low}, unit)
}

// Bar is one value of a bar chart.
type Bar struct {
	Label string
	Value int64
	// Unfinished marks a day or minute that is still under way.
	Unfinished bool
}

// BarChart needs at least one bar.
func (l *language) BarChart(title string, bars []Bar, unit func(int64) string) Chart {
	highest := slices.MaxFunc(bars, func(a, b Bar) int { return cmp.Compare(a.Value, b.Value) })
	s, width, last := scaleOf(0, highest.Value), chartWidth/float64(len(bars)), bars[len(bars)-1]
	c := Chart{
		Title: title, Levels: s.levels(unit), Dates: []string{bars[0].Label, bars[len(bars)/2].Label, last.Label},
		Summary: l.Say("Highest: %s at %s. Latest: %s.", unit(highest.Value), highest.Label, unit(last.Value)),
	}
	for i, b := range bars {
		x, y := float64(i)*width, s.y(b.Value)
		if b.Value > 0 {
			y = min(y, chartHeight-1) // a small value must still show
		}
		c.Columns = append(c.Columns, column{
			X: round(x), Width: round(width), BarX: round(x + width*0.15), BarWidth: round(width * 0.7),
			Y: y, Height: round(chartHeight - y), Tip: b.Label + ": " + unit(b.Value), Unfinished: b.Unfinished,
		})
	}
	return c
}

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
	date := func(after time.Duration) string { return start.Add(after).In(l.zone).Format(layoutFor(span)) }
	c.Dates = []string{date(0), date(span / 2), date(span)}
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
			tip := l.clock(from.At) + valuesAt(all, from.At, unit)
			c.Columns = append(c.Columns, column{X: x(from.At), Width: round(end - x(from.At)), Tip: tip})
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
