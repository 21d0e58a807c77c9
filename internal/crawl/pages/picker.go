package pages

import (
	"cmp"
	"strconv"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// sellerID returns the seller that a list is filtered by, or 0.
func (p pages) sellerID(v *console.Visit) int64 {
	id, _ := strconv.ParseInt(v.Picked(p.anySeller), 10, 64) // none is 0
	return id
}

func (p pages) findSellers(own bool) func(*console.Visit, string) ([]console.Option, error) {
	return func(v *console.Visit, typed string) ([]console.Option, error) {
		id, notNumber := strconv.ParseInt(cmp.Or(console.TagOf(typed), typed), 10, 64)
		isID := notNumber == nil && id > 0
		if isID {
			if seller, err := sellers.Find(v.Context(), p.DB, id); !apperr.Is(err, apperr.NotFound) {
				return []console.Option{sellerOption(seller)}, err
			}
		}
		first := db.Paging{Size: console.Suggestions, CountUpTo: console.Suggestions}
		page, err := p.Sellers.List(v.Context(), sellers.Filter{Words: typed, Own: own}, first)
		if isID && len(page.Content) == 0 { // an old link to a deleted seller lists nothing, and is no error
			page.Content = []sellers.Seller{{ID: id}}
		}
		return console.Map(page.Content, sellerOption), err
	}
}

// sellerOption adds the login or the address to the name, since names repeat.
func sellerOption(s sellers.Seller) console.Option {
	id, name := strconv.FormatInt(s.ID, 10), s.Name
	if where := cmp.Or(s.Login, *cmp.Or(s.URL, new(""))); where != "" && where != name {
		name += " · " + where
	}
	return console.Option{Value: id, Text: console.Tagged(name, id)}
}
