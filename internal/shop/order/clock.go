package order

import "github.com/pabal-dev/pabal/internal/backbone/clock"

// ClockRepairs reset the creation time of unpaid orders that were placed while the clock ran ahead. They then expire,
// and free their stock, one payment window from now.
func ClockRepairs() []clock.Repair {
	createdAt := clock.Column{Table: "orders", Name: "created_at", Among: "unpaid = TRUE"}
	return []clock.Repair{{Of: "unpaid orders", Run: createdAt.Repair}}
}
