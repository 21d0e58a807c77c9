package console

import (
	"cmp"
	"math"
	"slices"
)

// The drawing is stretched to fit its box, so its text is HTML around it and stays legible on a phone.
const (
	chartWidth  = 1000.0
	chartHeight = 100.0
)

// chartedDays is the width of a chart that has a bar for each day.
const chartedDays = 30

type chart struct {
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
		for _, step := range []int64{power, 2 * power, 3 * power, 5 * power} {
			if low := least / step * step; low+2*step >= most {
				return scale{low, low + 2*step}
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
	return pluck([]int64{s.high, s.low + (s.high-s.low)/2, s.low}, unit)
}

type bar struct {
	label string
	value int64
	// unfinished marks a day or minute that is still under way.
	unfinished bool
}

// barChart needs at least one bar.
func (l *language) barChart(title string, bars []bar, unit func(int64) string) chart {
	highest := slices.MaxFunc(bars, func(a, b bar) int { return cmp.Compare(a.value, b.value) })
	s, width, last := scaleOf(0, highest.value), chartWidth/float64(len(bars)), bars[len(bars)-1]
	c := chart{
		Title: title, Levels: s.levels(unit), Dates: []string{bars[0].label, bars[len(bars)/2].label, last.label},
		Summary: l.say("Highest: %s at %s. Latest: %s.", unit(highest.value), highest.label, unit(last.value)),
	}
	for i, b := range bars {
		x, y := float64(i)*width, s.y(b.value)
		if b.value > 0 {
			y = min(y, chartHeight-1) // a little is not nothing
		}
		c.Columns = append(c.Columns, column{
			X: round(x), Width: round(width), BarX: round(x + width*0.15), BarWidth: round(width * 0.7), Y: y, Height: round(chartHeight - y),
			Tip: b.label + ": " + unit(b.value), Unfinished: b.unfinished,
		})
	}
	return c
}
