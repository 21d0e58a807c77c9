package mustitbox

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strconv"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// listRow is a struct so that itemNo comes first in the excerpt of a rejected row.
type listRow struct {
	ItemNo        int64    `json:"itemNo"`
	Images        []string `json:"imageUrlList"`
	BrandName     string   `json:"brandName"`
	LandingURL    string   `json:"landingUrl"`
	Name          string   `json:"name"`
	Price         string   `json:"price"`
	Tags          []object `json:"tagList"`
	OriginalPrice string   `json:"originalPrice"`
	NormalPrice   string   `json:"normalPrice"`
	DiscountRate  string   `json:"discountRate"`
	LikeStatus    bool     `json:"likeStatus"`
	AppPrice      string   `json:"appPrice"`
	LikeImageURL  string   `json:"likeImageUrl"`
}

func (s *Site) serveList(w http.ResponseWriter, _ *http.Request, req Request) {
	count, items := s.page(req)
	rows := make([]any, len(items))
	for i, item := range items {
		if item.ListJSON != "" {
			rows[i] = json.RawMessage(item.ListJSON)
		} else {
			rows[i] = rowOf(item)
		}
	}
	if len(rows) == 0 && s.switched().nullForNoRows {
		rows = nil
	}
	s.newEncoder().send(w, object{
		"count": count, "indexName": "sandbox-items", "items": rows,
		"groupResult": object{"headerCategoryGroupResult": []any{}, "largeCategoryGroupResult": []any{}},
	})
}

// page returns the count and the rows of one page, as of the same instant.
func (s *Site) page(req Request) (count int, items []Item) {
	s.mu.Lock()
	defer s.mu.Unlock()
	shop, open := s.shops[req.Login]
	if !open {
		return 0, nil
	}
	var rows []*listing
	for _, l := range slices.Backward(shop) {
		if l.Hidden || (s.switches.listLimit > 0 && count == s.switches.listLimit) {
			continue
		}
		count++
		rows = append(rows, l)
		if l.ListedTwice {
			rows = append(rows, l)
		}
	}
	from, to := s.switches.window(req.Page, req.Size, len(rows))
	for _, l := range rows[from:to] {
		items = append(items, l.clone())
	}
	if s.switches.countCap > 0 {
		count = min(count, s.switches.countCap)
	}
	return count + s.switches.countSurplus, items
}

func rowOf(item Item) listRow {
	row := listRow{
		ItemNo:        item.ItemNo,
		Images:        item.Images,
		BrandName:     item.Brand,
		LandingURL:    fmt.Sprintf("https://market.example/product/%d", item.ItemNo),
		Name:          item.Name,
		Price:         withCommas(item.Price),
		Tags:          []object{},
		OriginalPrice: withCommas(item.NormalPrice),
		NormalPrice:   withCommas(item.NormalPrice),
		DiscountRate:  strconv.FormatInt(discountRate(item), 10),
		AppPrice:      withCommas(item.Price),
	}
	if item.ShippingFee == 0 {
		row.Tags = append(row.Tags, object{"title": "무료배송"})
	}
	return row
}

func withCommas(n int64) string {
	return message.NewPrinter(language.Korean).Sprintf("%d", n)
}

func discountRate(item Item) int64 {
	if item.NormalPrice <= 0 {
		return 0
	}
	return 100 - item.Price*100/item.NormalPrice
}
