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
			y = min(y, chartHeight-1) // a little is not nothing
		}
		c.Columns = append(c.Columns, column{
			X: round(x), Width: round(width), BarX: round(x + width*0.15), BarWidth: round(width * 0.7), Y: y, Height: round(chartHeight - y),
			Tip: b.Label + ": " + unit(b.Value), Unfinished: b.Unfinished,
		})
	}
	return c
}
