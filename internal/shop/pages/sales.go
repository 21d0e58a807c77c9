package console

import (
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/shop/analytics"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

func (c *console) addSales() { c.page("shop/sales", show(analytics.Name, "sales", c.sales)) }

type salesView struct {
	listing[event.Day]
	PerDay chart
}

func (c *console) sales(v *visit) (salesView, error) {
	page, err := c.Shop.Analytics.ListDays(v.ctx(), v.Query("from"), v.Query("to"), v.paging())
	if err != nil {
		return salesView{}, err
	}
	bars, err := c.salesBars(v, page)
	return salesView{listOf(v, page), v.barChart(v.say("Sales per day"), bars, v.inWon)}, err
}

// salesBars charts the month that ends where the page of the list begins. On the list's very first
// page that is today, which is not reported until midnight and so comes from Order if it runs here.
func (c *console) salesBars(v *visit, listed db.Page[event.Day]) ([]bar, error) {
	today := v.now().In(v.zone).Format(time.DateOnly)
	last := today
	if len(listed.Content) > 0 && (!listed.First || v.Query("to") != "") {
		last = listed.Content[0].Date
	}
	end, _ := time.Parse(time.DateOnly, last)
	bars, byDate := make([]bar, chartedDays), map[string]*bar{}
	for i := range bars {
		bars[i].label = end.AddDate(0, 0, i+1-chartedDays).Format(time.DateOnly)
		byDate[bars[i].label] = &bars[i]
	}
	month, err := c.Shop.Analytics.ListDays(v.ctx(), bars[0].label, last, db.Paging{Size: chartedDays + 1})
	for _, day := range month.Content {
		byDate[day.Date].value = day.TotalSales
	}
	if err != nil || last != today || c.Shop.Order == nil {
		return bars, err
	}
	soFar, err := c.Shop.Order.Today(v.ctx())
	byDate[today].value, byDate[today].unfinished = soFar.Sales, true
	return bars, err
}
