package desk

import (
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/portal"
)

func addMoney(site portal.Site) {
	site.Page(ofStore+"sales", show("sales", showSales))
	site.Page(ofStore+"balance", show("balance", func(v visit) (order.StoreBalance, error) {
		return portal.Get[order.StoreBalance](v.Visit, portal.Order.At("/stores/%s/balance", v.store.ID))
	}))
	site.Page(ofStore+"balance/statement", show("statement", showStatement))
	site.Download("statement", func(v *portal.Visit) portal.Call {
		return portal.Order.At("/stores/%s/statement", v.Query("storeId")).Passing(v, "month").With("format", "xlsx")
	})
}

type salesPage struct {
	order.StoreSales
	From, To string
	Chart    console.Chart
}

func showSales(v visit) (salesPage, error) {
	call := portal.Order.At("/stores/%s/sales", v.store.ID).Passing(v.Visit, "from", "to")
	sales, err := portal.Get[order.StoreSales](v.Visit, call)
	if err != nil || len(sales.Days) == 0 {
		return salesPage{From: v.Query("from"), To: v.Query("to")}, err
	}
	bars := console.Map(sales.Days, func(day order.StoreDay) console.Bar {
		return console.Bar{Label: day.Date, Value: day.TotalSales, Unfinished: day.Date == v.Now().Format(time.DateOnly)}
	})
	slices.Reverse(bars)
	return salesPage{sales, bars[0].Label, sales.Days[0].Date, v.BarChart(v.Say("Sales per day"), bars, v.InWon)}, nil
}

type statementPage struct {
	order.Statement
	Entries console.Listing[order.Entry]
	// Later is "" from the current month on.
	Earlier, Later string
}

func showStatement(v visit) (statementPage, error) {
	const monthLayout = "2006-01"
	call := portal.Order.At("/stores/%s/statement", v.store.ID).Passing(v.Visit, "month").Paged(v.Paging())
	statement, err := portal.Get[order.Statement](v.Visit, call)
	if err != nil {
		return statementPage{}, err
	}
	month, err := time.Parse(monthLayout, statement.Month)
	page := statementPage{Statement: statement, Entries: console.ListOf(v.Visit.Visit, statement.Page)}
	if page.Earlier = month.AddDate(0, -1, 0).Format(monthLayout); statement.Month < v.Now().Format(monthLayout) {
		page.Later = month.AddDate(0, 1, 0).Format(monthLayout)
	}
	return page, err
}
