package desk

import "github.com/pabal-dev/pabal/internal/console"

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
	"bank": console.Phrase("Bank"), "number": console.Phrase("Account number"), "holder": console.Phrase("Account holder"),
}

var inputAtFault = map[string]string{
	"REFUND_TOO_LARGE": "amount", "INSUFFICIENT_STOCK": "delta", "SKU_TAKEN": "sku", "OPTIONS_TAKEN": "options",
}
