package desk

import "github.com/pabal-dev/pabal/internal/console"

var statuses = map[string]console.Meaning{
	"UNSHIPPED": console.Warning("To send"), "SHIPPED": console.Busy("On its way"),
	"DELIVERED": console.Good("Delivered"), "CLOSED": console.Good("Purchase confirmed"),
	"REQUESTED": console.Warning("To answer"), "ACCEPTED": console.Good("Accepted"),
	"REJECTED": console.Plain("Rejected"), "WITHDRAWN": console.Plain("Withdrawn"),
	"CHANGED_MIND": console.Plain("Change of mind"), "DEFECTIVE": console.Bad("Faulty or wrong goods"),
	"SALE": console.Good("Sale"), "COMMISSION": console.Plain("Commission"),
	"REFUND": console.Warning("Refund"), "PAYOUT": console.Busy("Payout"),
}

var labels = map[string]console.Phrase{
	"carrier": console.Phrase("Carrier"), "trackingNumber": console.Phrase("Tracking number"),
	"amount": console.Phrase("Amount"), "reason": console.Phrase("Reason"), "note": console.Phrase("Reason"),
	"items": console.Phrase("Items"), "restock": console.Phrase("Put the units back in stock"),
	"sku": console.Phrase("SKU"), "price": console.Phrase("Price"), "stock": console.Phrase("Stock"),
	"description": console.Phrase("Description"), "category": console.Phrase("Category"),
	"options": console.Phrase("Options"), "maxPerCustomer": console.Phrase("Purchase limit"),
	"delta": console.Phrase("Units to add or take"), "month": console.Phrase("Month"),
	"pictures": console.Phrase("Pictures"), "pictureIds": console.Phrase("Pictures"), "place": console.Phrase("Pictures"),
	"storeId": console.Phrase("Store"), "fulfilment": console.Phrase("Status"), "stockBelow": console.Phrase("Stock"),
	"tradeName": console.Phrase("Trade name"), "representative": console.Phrase("Representative"),
	"businessNumber":  console.Phrase("Business registration number"),
	"mailOrderNumber": console.Phrase("Mail-order registration number"),
	"fee":             console.Phrase("Shipping fee"), "freeAbove": console.Phrase("Free shipping from"),
	"remoteFee": console.Phrase("Extra for Jeju and islands"), "returnFee": console.Phrase("Return fee"),
}

var inputAtFault = map[string]string{
	"REFUND_TOO_LARGE": "amount", "INSUFFICIENT_STOCK": "delta", "SKU_TAKEN": "sku", "OPTIONS_TAKEN": "options",
}
