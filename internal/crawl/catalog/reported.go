// Package catalog keeps the copy of each shop's products, and the history of their changes.
//
// A source reports Items, Details and Options. A Writer merges them into the stored Products and records one Change
// for each value that moved. The package knows nothing of tasks, or of any site's replies.
package catalog

import "github.com/pabal-dev/pabal/internal/crawl/money"

// Item is a product as a shop's list or its own page shows it. Whatever is nil or "" is unknown.
type Item struct {
	// ItemNo is set only by a site whose numbers are Pabal's too. Any other item gets one for its ExternalID.
	ItemNo      int64         `json:"itemNo"`
	ExternalID  string        `json:"externalId"`
	Name        string        `json:"name"`
	BrandName   string        `json:"brandName"`
	URL         string        `json:"url"`
	Price       *money.Amount `json:"price" nullable:"true"` // what a buyer pays; with variants, the lowest
	NormalPrice *money.Amount `json:"normalPrice" nullable:"true"`
	Currency    string        `json:"currency"`
	SoldOut     *bool         `json:"soldOut"`
	// Options is nil where they come in a reply of their own, and empty for an item that has no variants.
	Options   []Option `json:"options"`
	SKU       string   `json:"sku"`
	GTIN      string   `json:"gtin"`
	ModelCode string   `json:"modelCode,omitempty"` // the maker's
	Category  string   `json:"category,omitempty"`
	Images    []string `json:"images"` // never nil
	// Rate is the decimal factor by which a shop has converted its prices for this visitor.
	Rate string `json:"rate,omitempty"`
	// Selectors are the seller's own CSS selectors that it was read with, or "".
	Selectors string `json:"-"`
}

// CategorySeparator stands between the levels of a category.
const CategorySeparator = " > "

// Detail is what an item's own page adds to its row in the list. Whatever is nil is unknown.
type Detail struct {
	SellerLogin  string        // "" if the detail names none
	SellingPrice *money.Amount // before coupons
	Stock        *int64
	SoldOut      *bool
	Category     *string // as "여성 > 가방 > 백팩"; nil when no part is given
	Images       []string
	Shipping     *Shipping
	// CatalogID is the site's id of one item across its sellers, or 0.
	CatalogID     int64
	BrandInKorean string
	// These are nil when empty too.
	Condition, Origin, Description *string
	// Offers are those of other items, new and used, by price and then by number. Never nil.
	Offers []Offer
}

// Shipping is how an item ships. It leaves out what moves by itself, such as the average days.
type Shipping struct {
	_       struct{} `nullable:"true"` // for the API document: a product may have none
	Type    string   `json:"type"`
	Fee     *int64   `json:"fee"`
	FeeType string   `json:"feeType"`
}

// Option is one variant of an item, such as a colour and size. A shop gives either its quantity or just SoldOut.
type Option struct {
	OptionNo int64  `json:"optionNo"`
	Color    string `json:"color"`
	Size     string `json:"size"`
	Stock    *int64 `json:"stock" doc:"null if the shop gives no quantity."`

	Label   string        `json:"label" doc:"Such as Black / M."`
	Price   *money.Amount `json:"price" nullable:"true" doc:"null if the shop gives options no price of their own."`
	SoldOut *bool         `json:"soldOut"`
}

// Offer is another listing of the same product, from the detail's price comparison.
type Offer struct {
	ItemNo       int64         `json:"itemNo"`
	SellerLogin  string        `json:"mustItSellerName"`
	Price        *money.Amount `json:"price" nullable:"true"`
	Condition    string        `json:"condition"` // NEW or USED
	ShippingType string        `json:"shippingType"`
	ShippingFee  string        `json:"shippingFee"` // in the site's words, such as "무료"
}
