package storefront

import (
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/portal"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/store"
)

const (
	// shelfSize fills whole rows of two, three and four.
	shelfSize       = 24
	categoriesShown = 12
	storesShown     = 6
	// mostAtOnce is the API's largest page.
	mostAtOnce = 100
)

func addBrowsing(site portal.Site) {
	site.Page("", portal.Show("home", loadHome))
	site.Page("categories", portal.Show("categories", loadCategories))
	site.Page("stores", portal.Show("stores", func(v *portal.Visit) (console.Listing[store.PublicStore], error) {
		return portal.List[store.PublicStore](v, portal.Store.At("/stores/directory").With("q", v.Words()))
	}))
	site.Page("stores/{id}", portal.Show("store", loadStore))
	site.Page("products/{id}", portal.Show("product", loadProduct))
}

// cost is what goods come to with the shipping that no address avoids.
type cost struct{ Goods, Shipping int64 }

func costOf(goods int64, from store.PublicStore, remote bool) cost {
	return cost{goods, event.Terms{Shipping: from.Shipping}.ShippingFee(goods, remote)}
}

func (c cost) Total() int64 { return c.Goods + c.Shipping }

// tile is an item in a list.
type tile struct {
	product.Item
	Store store.PublicStore
}

func (t tile) Cost() cost { return costOf(t.MinPrice, t.Store, false) }

// shelf is a page of the catalogue, with the categories that narrow it.
type shelf struct {
	console.Listing[tile]
	Categories     []product.Category
	MoreCategories bool
	Store          store.PublicStore
	// NamedStores are the first few that a search's words name.
	NamedStores []store.PublicStore
}

func loadHome(v *portal.Visit) (shelf, error) {
	s, err := loadShelf(v, "")
	if err != nil || v.Words() == "" {
		return s, err
	}
	named, err := portal.Get[db.Page[store.PublicStore]](v,
		portal.Store.At("/stores/directory").With("q", v.Words()).Paged(db.Paging{Size: storesShown}))
	s.NamedStores = named.Content
	return s, err
}

func loadShelf(v *portal.Visit, storeID string) (s shelf, _ error) {
	paging := v.Paging()
	paging.Size = shelfSize
	search := portal.Product.At("/catalogue").With("storeId", storeID).With("q", v.Words()).
		Passing(v, "category", "sort", "inStock").Paged(paging)

	all, err := categoriesOf(v, storeID)
	if err != nil {
		return s, err
	}
	s.Categories, s.MoreCategories = all[:min(len(all), categoriesShown)], len(all) > categoriesShown
	page, err := portal.Get[db.Page[product.Item]](v, search)
	if err != nil {
		return s, err
	}
	stores, err := openStores(v, console.Map(page.Content, func(item product.Item) string { return item.StoreID }))
	tiles := console.Map(page.Content, func(item product.Item) tile { return tile{item, stores[item.StoreID]} })
	s.Listing = console.ListOf(v.Visit, db.WithContent(page, slices.DeleteFunc(tiles, func(t tile) bool {
		return !t.Store.Open // it has closed, and Product has yet to hear
	})))
	return s, err
}

func categoriesOf(v *portal.Visit, storeID string) ([]product.Category, error) {
	found, err := portal.Get[product.Categories](v, portal.Product.At("/catalogue/categories").With("storeId", storeID))
	return found.Content, err
}

func loadCategories(v *portal.Visit) (console.Listing[product.Category], error) {
	all, err := categoriesOf(v, v.Query("storeId"))
	return console.ListOf(v.Visit, db.PageOf(all, v.Paging())), err
}

func loadStore(v *portal.Visit) (shelf, error) {
	seller, err := storeOf(v, v.PathID())
	if err != nil {
		return shelf{}, err
	}
	s, err := loadShelf(v, seller.ID)
	s.Store = seller
	return s, err
}

func storeOf(v *portal.Visit, id string) (store.PublicStore, error) {
	return portal.Get[store.PublicStore](v, portal.Store.At("/stores/%s/profile", id))
}

// openStores leaves out those that take no orders.
func openStores(v *portal.Visit, ids []string) (map[string]store.PublicStore, error) {
	found, err := byIDs[store.PublicStore](v, portal.Store.At("/stores/directory"), ids)
	stores := map[string]store.PublicStore{}
	for _, s := range found {
		stores[s.ID] = s
	}
	return stores, err
}

// productsOnSale leaves out the others, which the API lists for their owner too.
func productsOnSale(v *portal.Visit, ids []string) (map[string]product.Product, error) {
	found, err := byIDs[product.Product](v, portal.Product.At("/products"), ids)
	products := map[string]product.Product{}
	for _, p := range found {
		if p.IsOnSale() {
			products[p.ID] = p
		}
	}
	return products, err
}

// byIDs gets up to mostAtOnce records of a list in one call.
func byIDs[T any](v *portal.Visit, list portal.Call, ids []string) ([]T, error) {
	if ids = slices.Compact(slices.Sorted(slices.Values(ids))); len(ids) == 0 {
		return nil, nil
	}
	page, err := portal.Get[db.Page[T]](v, list.With("ids", strings.Join(ids, ",")).Paged(db.Paging{Size: mostAtOnce}))
	return page.Content, err
}
