// Package words holds what the console, the storefront and the seller's desk all say of the shop: its statuses, and the
// Korean of its refusals.
package words

import (
	"embed"

	"github.com/pabal-dev/pabal/internal/console"
)

//go:embed ko.toml templates
var files embed.FS

// Kit returns the words, for a site to load.
func Kit() console.Kit { return console.Kit{Files: files, Statuses: statuses} }

var statuses = map[string]console.Meaning{
	"DELETED": console.Plain("Deleted"), "ORDER_CREATED": console.Busy("Placed"),
	"ORDER_CONFIRMED": console.Busy("Stock reserved"), "PAYMENT_WAIT": console.Warning("Awaiting payment"),
	"PAYMENT_COMPLETED": console.Good("Paid"), "ORDER_CANCELLED": console.Plain("Cancelled"),
	"PAYMENT_REQUEST": console.Busy("With Toss"), "PAYMENT_FAILED": console.Bad("Payment failed"),
	"PAYMENT_CANCELLED": console.Plain("Payment cancelled"), "REFUND_PENDING": console.Warning("Refund pending"),
	"REFUNDED": console.Plain("Refunded"), "DISMISSED": console.Plain("Dismissed"),
	"REFUND_REFUSED": console.Bad("Refund refused"), "PARTLY_REFUNDED": console.Bad("Partly refunded"),
	"UNRESOLVED": console.Bad("No final answer"), "SELLING": console.Good("On sale"),
	"DISCONTINUED": console.Plain("Discontinued"), "OPENING": console.Plain("Opening stock"),
	"ADJUSTMENT": console.Warning("Adjustment"), "RESERVE": console.Busy("Reserved"),
	"RELEASE": console.Plain("Released"), "RETURN": console.Plain("Returned"), "DRAFT": console.Plain("Draft"),
}
