package order

import "github.com/pabal-dev/pabal/internal/backbone/clock"

// ClockRepairs let an order that was placed under a clock that ran ahead expire, and free its stock,
// one payment window from now.
func ClockRepairs() []clock.Repair {
	return []clock.Repair{{Of: "unpaid orders", Run: clock.Column{Table: "orders", Name: "created_at", Among: "unpaid = TRUE"}.Repair}}
}
