package catalog

import (
	"slices"
	"strconv"
	"strings"

	"github.com/shopspring/decimal"
	"golang.org/x/text/currency"

	"github.com/pabal-dev/pabal/internal/crawl/money"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// Criteria are the filters of the list of changes as a person gives them: in a query, in flags, or as a watch's filter.
type Criteria struct {
	SellerID       int64      `json:"sellerId,omitempty" query:"sellerId" minimum:"1"`
	ItemNo         int64      `json:"itemNo,omitempty" query:"itemNo" minimum:"1"`
	Type           ChangeType `json:"type,omitempty" query:"type" enum:"PRICE,STOCK,SOLD_OUT,RESTOCKED,INFO,NEW,DELISTED,RELISTED"`
	Brand          string     `json:"brand,omitempty" query:"brand" maxLength:"200" doc:"In any case, or by its Korean name."`
	Words          string     `json:"q,omitempty" query:"q" maxLength:"200" doc:"Each word must occur in the name, the brand or the item number."`
	Option         string     `json:"option,omitempty" query:"option" maxLength:"200" doc:"An option's label, or a whole part of one, such as M."`
	Direction      Direction  `json:"direction,omitempty" query:"direction" enum:"down,up"`
	MinDropPercent float64    `json:"minDropPercent,omitempty" query:"minDropPercent" minimum:"0" maximum:"100"`
	MaxPrice       float64    `json:"maxPrice,omitempty" query:"maxPrice" exclusiveMinimum:"0" doc:"In each product's own currency."`
	Currency       string     `json:"currency,omitempty" query:"currency" doc:"Such as KRW or USD."`
}

var changeTypes = []ChangeType{
	PriceChange, StockChange, SoldOut, Restocked, InfoChange, NewItem, DelistedItem, RelistedItem,
}

// Filter checks the criteria. It refuses those that no change could meet, since a watch of them would stay silent.
func (c Criteria) Filter() (ChangeFilter, error) {
	f := ChangeFilter{
		SellerID: c.SellerID, ItemNo: c.ItemNo, Type: c.Type, Words: c.Words, Brand: c.Brand, Option: c.Option,
		Direction: c.Direction, Currency: strings.ToUpper(strings.TrimSpace(c.Currency)),
	}
	_, unknownCurrency := currency.ParseISO(f.Currency)
	// The shortest text of a float is the number that was typed, so nothing inexact goes further.
	maxPrice, badPrice := money.Parse(strconv.FormatFloat(c.MaxPrice, 'f', -1, 64))
	switch {
	case c.Type != "" && !slices.Contains(changeTypes, c.Type):
		return f, apperr.InvalidField("type", "NOT_A_CHANGE_TYPE", "must be one of %v", changeTypes)
	case c.Direction != "" && c.Direction != Down && c.Direction != Up:
		return f, apperr.InvalidField("direction", "NEITHER_OF_TWO", "must be %s or %s", Down, Up)
	case !(c.MinDropPercent >= 0 && c.MinDropPercent <= 100):
		return f, apperr.InvalidField("minDropPercent", "NOT_A_PERCENTAGE", "must be a number from 0 to 100")
	case badPrice != nil || c.MaxPrice < 0:
		return f, apperr.InvalidField("maxPrice", "NOT_A_PRICE", "must be a price such as 500000 or 19.99")
	case f.Currency != "" && unknownCurrency != nil:
		return f, apperr.InvalidField("currency", "NOT_A_CURRENCY", "must be a currency's code, such as KRW or USD")
	case c.MinDropPercent > 0 && c.Direction == Up:
		return f, apperr.InvalidField("direction", "RISE_AND_DROP", "cannot be up when a least drop is given")
	case (c.MinDropPercent > 0 || c.Direction != "") && c.Type != "" && c.Type != PriceChange:
		return f, apperr.InvalidField("type", "ONLY_PRICES_MOVE", "must be PRICE when a direction or a least drop is given")
	}
	f.MinDropPPM, f.MaxPrice = decimal.NewFromFloat(c.MinDropPercent).Shift(4).Ceil().IntPart(), maxPrice.AsPrice()
	return f, nil
}
