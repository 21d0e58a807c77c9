package pages

import (
	"cmp"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/platform/dates"
	"github.com/pabal-dev/pabal/internal/shop/analytics"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

func (p pages) addSales() {
	p.Page("shop/sales", console.Gather(analytics.Name, "sales", p.sales))
	console.Export(p.Console, "daily-sales", analytics.Name, func(v *console.Visit, each func([]event.Day) error) error {
		all, err := p.Analytics.ListDays(v.Context(), v.Query("from"), v.Query("to"), console.Everything())
		if err != nil {
			return err
		}
		return each(all.Content)
	})
}

// maxChartedDays keeps a bar wide enough to be seen.
const maxChartedDays = 366

type salesView struct {
	console.Listing[event.Day]
	PerDay console.Chart
	Today  string
}

// sales lists the reported days below today, whose figures so far come from Order.
func (p pages) sales(v *console.Visit) (salesView, error) {
	in, paging := listOf(v, [2]string{v.Query("from"), v.Query("to")}), v.Paging()
	in.Paging = db.Paging{Size: max((paging.Page+1)*paging.Size, maxChartedDays)}
	reported, err := p.ask.days(v, in)
	if err != nil {
		return salesView{}, err
	}
	days, total, today := reported.Content, reported.TotalElements, v.Now().Format(time.DateOnly)
	from, to := p.dayOf(v.Query("from")), cmp.Or(p.dayOf(v.Query("to")), today)
	if from <= today && today <= to && (len(days) == 0 || days[0].Date < today) {
		switch soFar, err := p.ask.soFar(v, none{}); {
		case err == nil:
			days, total = slices.Insert(days, 0, soFar), total+1
		case !console.RunsNowhere(err):
			return salesView{}, err
		}
	}
	chart := salesChart(v, days, from, max(min(to, today), from))
	return salesView{console.ListOf(v, db.PageOfFirst(days, total, paging)), chart, today}, nil
}

// dayOf returns "" for no day. Analytics has refused whatever else cannot be read.
func (p pages) dayOf(typed string) string {
	day, err := dates.Parse(typed, p.Zone)
	if err != nil {
		return ""
	}
	return day.In(p.Zone).Format(time.DateOnly)
}

// salesChart draws the days from first to last. Without a first, it draws a month.
func salesChart(v *console.Visit, days []event.Day, first, last string) console.Chart {
	end, _ := time.Parse(time.DateOnly, last)
	count := console.ChartedDays
	if start, err := time.Parse(time.DateOnly, first); err == nil {
		count = int(end.Sub(start).Hours()/24) + 1
	}
	sales := map[string]int64{}
	for _, day := range days {
		sales[day.Date] = day.TotalSales
	}
	bars, today := make([]console.Bar, min(count, maxChartedDays)), v.Now().Format(time.DateOnly)
	for i := range bars {
		date := end.AddDate(0, 0, i+1-len(bars)).Format(time.DateOnly)
		bars[i] = console.Bar{Label: date, Value: sales[date], Unfinished: date == today}
	}
	chart := v.BarChart(v.Say("Sales per day"), bars, v.InWon)
	if count > len(bars) {
		chart.Note = v.Say("The chart draws the last %d days of this period.", len(bars))
	}
	return chart
}
