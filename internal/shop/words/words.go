// Package words holds what the console, the storefront and the seller's desk all say of the shop: its statuses, the
// Korean of its refusals, and the forms that ship and refund.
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

	"UNSHIPPED": console.Warning("To send"), "SHIPPED": console.Busy("On its way"),
	"DELIVERED": console.Good("Delivered"), "CLOSED": console.Good("Purchase confirmed"),

	"REQUESTED": console.Warning("Awaiting an answer"), "ACCEPTED": console.Good("Accepted"),
	"REJECTED": console.Plain("Turned down"), "WITHDRAWN": console.Plain("Withdrawn"),
	"CHANGED_MIND": console.Plain("Change of mind"), "DEFECTIVE": console.Bad("Faulty or wrong goods"),

	"SALE": console.Good("Sale"), "COMMISSION": console.Plain("Commission"),
	"REFUND": console.Warning("Refund"), "PAYOUT": console.Busy("Payout"),
}
