package mustitbox

import (
	"fmt"
	"slices"
)

const firstItemNo = 900_000_001

// Item is a product as the site holds it. No field follows another: changing Stock leaves SoldOut
// and Options alone, so that a test can move exactly one thing.
type Item struct {
	ItemNo       int64
	Name, Brand  string
	Images       []string
	Price        int64 // after coupons: the list's price and the detail's discountPrice. The list gives 0 as "0".
	NormalPrice  int64
	SellingPrice int64
	Stock        int64
	SoldOut      bool
	Category     string // the medium category, the last of three levels
	ShippingFee  int64
	Description  string
	Origin       string
	Used         bool
	Options      []Option

	CatalogID     int64 // one item across sellers; 0 is sent as null
	BrandInKorean string

	DetailSeller string // if set, the detail names this seller
	DetailGone   bool   // the detail and the options answer 404
	ListJSON     string // if set, this JSON value is the item's row in the list
	ListedTwice  bool   // the row appears twice, and the count counts it once
	Hidden       bool   // neither listed nor counted; the detail and the options still answer
}

// Option is one colour and size of an item.
type Option struct {
	OptionNo    int64
	Color, Size string
	Stock       int64
}

func (it Item) clone() Item {
	it.Images = slices.Clone(it.Images)
	it.Options = slices.Clone(it.Options)
	return it
}

// listing is an item with the facts about it that no test can change.
type listing struct {
	Item
	login                         string
	headerCategory, largeCategory string
}

// AddShop opens a shop with that many invented items, or adds them to a shop that is open.
// Item numbers are unique across shops.
func (s *Site) AddShop(login string, items int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if _, open := s.shops[login]; !open {
		s.shops[login] = nil
	}
	for range items {
		s.addListing(login)
	}
}

// OpenShop is AddShop for a login that has no shop yet. Otherwise, and for "", it does nothing.
func (s *Site) OpenShop(login string, items int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, open := s.shops[login]; !open && login != "" && items > 0; items-- {
		s.addListing(login)
	}
}

// AddItem puts a new item at the head of a shop's list, opening the shop if need be.
func (s *Site) AddItem(login string) Item {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.addListing(login).clone()
}

// RenameShop gives a shop another login, as a seller can. Its items keep their numbers, their details
// name the new login, and the old one lists nothing.
func (s *Site) RenameShop(from, to string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	moved := s.shops[from]
	delete(s.shops, from)
	for _, l := range moved {
		l.login = to
	}
	s.shops[to] = append(s.shops[to], moved...)
}

// RenumberOptions gives an item's options new numbers, and leaves their labels and stock alone.
func (s *Site) RenumberOptions(itemNo int64) {
	s.Update(itemNo, func(item *Item) {
		for i := range item.Options {
			item.Options[i].OptionNo += firstOptionNo
		}
	})
}

// Items returns copies of a shop's items, newest first, the hidden ones too.
func (s *Site) Items(login string) []Item {
	s.mu.Lock()
	defer s.mu.Unlock()
	items := make([]Item, 0, len(s.shops[login]))
	for _, l := range slices.Backward(s.shops[login]) {
		items = append(items, l.clone())
	}
	return items
}

// Update changes an item in one step; its number stays. The change runs under the site's lock and
// must not call the site. An unknown number is a mistake in the caller, and panics.
func (s *Site) Update(itemNo int64, change func(*Item)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	l, ok := s.find(itemNo)
	if !ok {
		panic(fmt.Sprintf("mustitbox: no item %d", itemNo))
	}
	item := l.clone()
	change(&item)
	item.ItemNo = itemNo
	l.Item = item.clone()
}

func (s *Site) addListing(login string) *listing {
	l := invent(login, firstItemNo+int64(len(s.listings)))
	s.listings = append(s.listings, l)
	s.shops[login] = append(s.shops[login], l)
	return l
}

func (s *Site) find(itemNo int64) (*listing, bool) {
	if itemNo < firstItemNo || itemNo-firstItemNo >= int64(len(s.listings)) {
		return nil, false
	}
	return s.listings[itemNo-firstItemNo], true
}

// lookUp returns a copy of an item whose detail and options answer.
func (s *Site) lookUp(itemNo int64) (listing, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	l, ok := s.find(itemNo)
	if !ok || l.DetailGone {
		return listing{}, false
	}
	found := *l
	found.Item = l.clone()
	return found, true
}
