package pages

import (
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

type salesView struct {
	console.Listing[event.Day]
	PerDay console.Chart
}

func (p pages) sales(v *console.Visit) (salesView, error) {
	page, err := p.Analytics.ListDays(v.Context(), v.Query("from"), v.Query("to"), v.Paging())
	if err != nil {
		return salesView{}, err
	}
	bars, err := p.salesBars(v, page)
	return salesView{console.ListOf(v, page), v.BarChart(v.Say("Sales per day"), bars, v.InWon)}, err
}

// salesBars charts the month that ends on the newest listed day. On the first page it ends today instead. Today is not
// reported until midnight, so its figure comes from Order, if that runs here.
func (p pages) salesBars(v *console.Visit, listed db.Page[event.Day]) ([]console.Bar, error) {
	today := v.Now().Format(time.DateOnly)
	last := today
	if len(listed.Content) > 0 && (!listed.First || v.Query("to") != "") {
		last = listed.Content[0].Date
	}
	end, _ := time.Parse(time.DateOnly, last)
	bars, byDate := make([]console.Bar, console.ChartedDays), map[string]*console.Bar{}
	for i := range bars {
		bars[i].Label = end.AddDate(0, 0, i+1-console.ChartedDays).Format(time.DateOnly)
		byDate[bars[i].Label] = &bars[i]
	}
	month, err := p.Analytics.ListDays(v.Context(), bars[0].Label, last, db.Paging{Size: console.ChartedDays + 1})
	for _, day := range month.Content {
		byDate[day.Date].Value = day.TotalSales
	}
	if err != nil || last != today || p.Order == nil {
		return bars, err
	}
	soFar, err := p.Order.Today(v.Context())
	byDate[today].Value, byDate[today].Unfinished = soFar.Sales, true
	return bars, err
}
