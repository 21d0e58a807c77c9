// Package catalog keeps the copy of each shop's products, and the history of their changes.
//
// A source reports Items, Details and Options. A Writer merges them into the stored Products and records one Change
// for each value that moved. The package knows nothing of tasks, or of any site's replies.
package catalog

// Item is a product as a shop's list shows it. A nil price is unknown.
type Item struct {
	ItemNo      int64    `json:"itemNo"`
	Name        string   `json:"name"`
	BrandName   string   `json:"brandName"`
	Images      []string `json:"images"` // never nil
	Price       *int64   `json:"price"`  // after coupons
	NormalPrice *int64   `json:"normalPrice"`
}

// CategorySeparator stands between the levels of a category.
const CategorySeparator = " > "

// Detail is what an item's own page adds to its row in the list. Whatever is nil is unknown.
type Detail struct {
	SellerLogin  string // "" if the detail names none
	SellingPrice *int64 // before coupons
	Stock        *int64
	SoldOut      *bool
	Category     *string // as "여성 > 가방 > 백팩"; nil when no part is given
	Images       []string
	Shipping     *Shipping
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

// Option is one colour and size of an item. Stock is 0 when it is sold out, and nil when unknown.
type Option struct {
	OptionNo int64  `json:"optionNo"`
	Color    string `json:"color"`
	Size     string `json:"size"`
	Stock    *int64 `json:"stock"`
}

// Offer is another listing of the same product, from the detail's price comparison.
type Offer struct {
	ItemNo       int64  `json:"itemNo"`
	SellerLogin  string `json:"mustItSellerName"`
	Price        *int64 `json:"price"`
	Condition    string `json:"condition"` // NEW or USED
	ShippingType string `json:"shippingType"`
	ShippingFee  string `json:"shippingFee"` // in the site's words, such as "무료"
}
