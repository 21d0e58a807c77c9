// Package desk is the sellers' site, at /seller/.
//
// A store's pages lie below stores/{store}, so that two tabs can work in two stores.
package desk

import (
	"embed"
	"html/template"
	"path"
	"strconv"
	"strings"

	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/shop/portal"
	"github.com/pabal-dev/pabal/internal/shop/store"
)

//go:embed templates assets ko.toml
var files embed.FS

const ofStore = "stores/{store}/"

// Add mounts the site.
func Add(c *console.Console, p *portal.Portal) {
	site := portal.NewSite(c, p, portal.DeskPath, console.Kit{
		Files: files, Labels: labels, InputAtFault: inputAtFault,
		Funcs: template.FuncMap{"at": at, "href": href, "minus": func(a, b int64) int64 { return a - b }},
	}, loadLayout)
	addToday(site)
	addOrders(site)
	addShipping(site)
	addRefunds(site)
	addProducts(site)
	addVariants(site)
	addPictures(site)
	addStock(site)
	addSettings(site)
	addMoney(site)
}

// at returns a path of a store, below the site's. href returns it from the root.
func at(storeID string, segments ...string) string {
	return path.Join("stores", storeID, path.Join(segments...))
}

func href(storeID string, segments ...string) string {
	return portal.DeskPath + at(storeID, segments...)
}

// visit is a request by somebody whom the API lets manage the store in its path.
type visit struct {
	*portal.Visit
	store store.Store
}

func enter(v *portal.Visit) (visit, error) {
	s, err := portal.Get[store.Store](v, portal.Store.At("/stores/%s", v.Request().PathValue("store")))
	return visit{v, s}, err
}

// storePage is the .Data of a store's page.
type storePage[T any] struct {
	Store store.Store
	Page  T
}

func show[T any](name string, load func(visit) (T, error)) console.Part {
	return portal.Show(name, func(outside *portal.Visit) (storePage[T], error) {
		v, err := enter(outside)
		if err != nil {
			return storePage[T]{}, err
		}
		page, err := load(v)
		return storePage[T]{v.store, page}, err
	})
}

func nothingMore(visit) (portal.None, error) { return portal.None{}, nil }

func act(do func(visit) error) portal.Action {
	return func(outside *portal.Visit) error {
		v, err := enter(outside)
		if err != nil {
			return err
		}
		return do(v)
	}
}

// longList is portal.List for the lists of orders and products, which are not counted to their end.
func longList[T any](v visit, call portal.Call) (console.Listing[T], error) {
	return portal.List[T](v.Visit, call.With("countUpTo", strconv.FormatInt(v.Paging().CountUpTo, 10)))
}

// export serves a file of the store that the parameter storeId names.
func export(site portal.Site, name string, call portal.Call, parameters ...string) {
	site.Download(name, func(v *portal.Visit) portal.Call {
		return call.Passing(v, "storeId", "format").Passing(v, parameters...)
	})
}

type layout struct {
	// Store is nil for a visitor who has none, and while it cannot be read.
	Store     *store.Store
	HasOthers bool
	Menu      []menuItem
}

type menuItem struct {
	URL, Text string
	Current   bool
}

func loadLayout(v *portal.Visit) (l layout) {
	if v.User().ID == "" {
		return l
	}
	own, _ := ownStores(v) // the page itself says what is down
	if l.Store = usualStore(v, own); v.Request().PathValue("store") != "" {
		if inside, err := enter(v); err == nil {
			l.Store = &inside.store
		}
	}
	if l.Store == nil {
		return l
	}
	l.HasOthers = len(own) > 1
	here := v.Request().URL.Path
	l.Menu = []menuItem{{href(l.Store.ID), v.Say("Today"), here == href(l.Store.ID) || here == portal.DeskPath}}
	for _, section := range [][2]string{
		{"orders", v.Say("Orders")}, {"returns", v.Say("Returns")}, {"products", v.Say("Products")},
		{"sales", v.Say("Sales")}, {"balance", v.Say("Payouts")}, {"settings", v.Say("Store")},
	} {
		url := href(l.Store.ID, section[0])
		l.Menu = append(l.Menu, menuItem{url, section[1], strings.HasPrefix(here, url)})
	}
	return l
}
