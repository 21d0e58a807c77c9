package desk

import (
	"slices"
	"strconv"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/portal"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/store"
)

const (
	storeCookie = "desk_store"
	remembered  = 365 * 24 * time.Hour
	// lowStock is the number of units below which a product needs a look.
	lowStock     = 5
	shownToday   = 5
	countedToday = 1000
	// largestPage is the most rows that the API gives at once.
	largestPage = 100
)

func addToday(site portal.Site) {
	site.Page("", portal.Show("home", home))
	site.Page("stores/{store}", show("today", func(v visit) (work, error) {
		v.SetCookie(storeCookie, v.store.ID, remembered)
		return workOf(v), nil
	}))
	site.Page("stores", portal.Show("stores", func(v *portal.Visit) (console.Listing[store.Store], error) {
		return portal.List[store.Store](v, storesOf(v))
	}))
}

func storesOf(v *portal.Visit) portal.Call {
	return portal.Store.At("/stores").With("ownerUserId", v.User().ID)
}

func ownStores(v *portal.Visit) ([]store.Store, error) {
	page, err := portal.Get[db.Page[store.Store]](v, storesOf(v).Paged(db.Paging{Size: largestPage}))
	return page.Content, err
}

// usualStore is the one that was opened last, or else one that trades. It is nil for a visitor without any.
func usualStore(v *portal.Visit, own []store.Store) *store.Store {
	if len(own) == 0 {
		return nil
	}
	i := slices.IndexFunc(own, func(s store.Store) bool { return s.ID == v.Cookie(storeCookie) })
	if i < 0 {
		i = slices.IndexFunc(own, func(s store.Store) bool { return s.Status == store.Active })
	}
	return &own[max(i, 0)]
}

type homePage struct {
	// Today is nil for a visitor without a store. Application is then their latest, if they have made one.
	Today       *storePage[work]
	Application *store.Application
}

func home(v *portal.Visit) (page homePage, _ error) {
	own, err := ownStores(v)
	if err != nil {
		return page, err
	}
	if s := usualStore(v, own); s != nil {
		return homePage{Today: &storePage[work]{*s, workOf(visit{v, *s})}}, nil
	}
	made, err := portal.Get[db.Page[store.Application]](v, portal.Store.At("/store-applications"))
	isOwn := func(a store.Application) bool { return a.UserID == v.User().ID } // an admin is given everybody's
	if i := slices.IndexFunc(made.Content, isOwn); i >= 0 {
		page.Application = &made.Content[i]
	}
	return page, err
}

type work struct {
	Orders   chores[order.WholeOrder]
	Returns  chores[order.Return]
	Low      chores[product.Product]
	LowStock int
}

// chores is the start of one list of work. Each fails alone, so orders can be sent while Product is down.
type chores[T any] struct {
	db.Page[T]
	Failure *console.Refusal
}

// More is "+" if counting may have stopped at TotalElements.
func (c chores[T]) More() string {
	if c.TotalElements == countedToday {
		return "+"
	}
	return ""
}

func choresAt[T any](v visit, call portal.Call) chores[T] {
	page, err := portal.Get[db.Page[T]](v.Visit, call.With("storeId", v.store.ID).Paged(db.Paging{Size: shownToday}))
	if err != nil {
		return chores[T]{Failure: v.Explain(err)}
	}
	return chores[T]{Page: page}
}

func workOf(v visit) work {
	low := portal.Product.At("/products").With("status", string(event.Selling)).With("stockBelow", strconv.Itoa(lowStock))
	upTo := strconv.Itoa(countedToday)
	return work{
		Orders:  choresAt[order.WholeOrder](v, toSend().With("countUpTo", upTo)),
		Returns: choresAt[order.Return](v, portal.Order.At("/returns").With("status", string(event.ReturnRequested))),
		Low:     choresAt[product.Product](v, low.With("countUpTo", upTo)), LowStock: lowStock,
	}
}
