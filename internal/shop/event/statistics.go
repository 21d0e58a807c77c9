package event

import (
	"errors"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
)

// DailyStatistics carries a day's figures, and again whenever they are corrected.
const DailyStatistics bus.Topic[Day] = "analytics.daily.statistics"

// Day sums up the paid orders among those that were placed on one day.
type Day struct {
	Date        string       `json:"date" format:"date"`
	TotalOrders int64        `json:"totalOrders"`
	TotalSales  int64        `json:"totalSales" doc:"With shipping fees, less what has been refunded of these orders."`
	AvgOrder    int64        `json:"avgOrder" doc:"Rounded to the nearest won."`
	TopProducts []TopProduct `json:"topProducts" nullable:"false" doc:"The ten that sold the most units."`
	Revision    int64        `json:"revision" doc:"Grows when a late payment or a refund corrects the day."`
}

// TopProduct is what one product sold on a day.
type TopProduct struct {
	ProductID string `json:"productId"`
	Name      string `json:"name"`
	Qty       int64  `json:"qty"`
	Sales     int64  `json:"sales" doc:"Less its refunded units, and its share, by price, of other partial refunds."`
}

// About returns the date.
func (d Day) About() string { return d.Date }

// Validate checks the date.
func (d Day) Validate() error {
	if _, err := time.Parse(time.DateOnly, d.Date); err != nil {
		return errors.New("date must be a day such as 2026-01-10")
	}
	return nil
}
