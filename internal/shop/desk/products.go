package desk

import (
	"cmp"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/portal"
	"github.com/pabal-dev/pabal/internal/shop/product"
)

func addProducts(site portal.Site) {
	site.Page(ofStore+"products", show("products", listProducts))
	site.Page(ofStore+"products/new", show("new-product", func(v visit) (productPage, error) {
		categories, err := v.categories()
		return productPage{Product: product.Product{Status: event.Selling}, Categories: categories}, err
	}))
	site.Act(ofStore+"products/new", act(createProduct))
	site.Page(ofStore+"products/{id}", show("product", showProduct))
	site.Act(ofStore+"products/{id}/edit", act(editProduct))

	site.Page(ofStore+"products/import", show("sheets", nothingMore))
	export(site, "products", portal.Product.At("/products/export"))
	site.Upload(ofStore+"products/import", sheet.MaxFileBytes, act(func(v visit) error {
		call := portal.Product.At("/products/import").With("storeId", v.store.ID).With("stock", v.Posted("stock"))
		return importSheet[product.ImportSummary](v, "products-imported", call)
	}))
}

func (v visit) products() portal.Call {
	return portal.Product.At("/products").With("storeId", v.store.ID)
}

// product reads the product in the path. The API also shows sellers what others have on sale.
func (v visit) product() (product.Product, error) {
	p, err := portal.Get[product.Product](v.Visit, portal.Product.At("/products/%s", v.PathID()))
	if err == nil && p.StoreID != v.store.ID {
		err = apperr.New(apperr.NotFound, "PRODUCT_NOT_FOUND", "there is no such product")
	}
	return p, err
}

func (v visit) categories() ([]product.Category, error) {
	call := portal.Product.At("/catalogue/categories").With("storeId", v.store.ID)
	found, err := portal.Get[product.Categories](v.Visit, call)
	return found.Content, err
}

type productList struct {
	console.Listing[product.Product]
	LowStock int
}

func listProducts(v visit) (productList, error) {
	call := v.products().Passing(v.Visit, "q", "status", "stockBelow", "group", "sort")
	list, err := longList[product.Product](v, call)
	return productList{list, lowStock}, err
}

// Items gathers the page's products by group, each with its oldest first.
func (l productList) Items() (items [][]product.Product) {
	for _, p := range l.Rows {
		i := slices.IndexFunc(items, func(item []product.Product) bool {
			return p.Group != nil && valueOf(item[0].Group) == *p.Group
		})
		if i < 0 {
			i, items = len(items), append(items, nil)
		}
		items[i] = append(items[i], p)
	}
	for _, item := range items {
		slices.SortFunc(item, func(a, b product.Product) int { return cmp.Compare(a.ID, b.ID) })
	}
	return items
}

type productPage struct {
	product.Product
	Categories []product.Category
	// Variants is the first page of its group, oldest first.
	Variants db.Page[product.Product]
}

func showProduct(v visit) (page productPage, err error) {
	if page.Product, err = v.product(); err != nil {
		return page, err
	}
	if page.Variants, err = v.groupPage(page.Product, 0); err != nil {
		return page, err
	}
	slices.Reverse(page.Variants.Content)
	page.Categories, err = v.categories()
	return page, err
}

func createProduct(v visit) error {
	price, badPrice := v.PostedNumber("price")
	stock, badStock := v.PostedNumber("stock")
	limit, badLimit := v.numberOrZero("maxPerCustomer")
	if err := apperr.All(badPrice, badStock, badLimit); err != nil {
		return err
	}
	draft := product.Draft{
		StoreID: v.store.ID, SKU: new(v.Posted("sku")), Name: v.Posted("name"), Price: price, Stock: stock,
		Status: event.ProductStatus(v.Posted("status")), Description: v.Posted("description"),
		Category: new(v.Posted("category")), MaxPerCustomer: db.NullIfZero(limit),
	}
	p, err := portal.Post[product.Product](v.Visit, portal.Product.At("/products").Once(v.Posted("key")), draft)
	return v.GoTo(err, href(v.store.ID, "products", p.ID),
		v.Say("The product is added. Now give it pictures, and sizes or colours if it has any."))
}

// productEdit sends only what is set, so it undoes no other change.
type productEdit struct {
	sharedEdit
	SKU     *string         `json:"sku,omitempty"`
	Price   *int64          `json:"price,omitempty"`
	Group   *string         `json:"group,omitempty"`
	Options product.Variant `json:"options,omitempty"`
}

// sharedEdit is what the sizes and colours of one item usually have in common.
type sharedEdit struct {
	Name           *string             `json:"name,omitempty"`
	Description    *string             `json:"description,omitempty"`
	Category       *string             `json:"category,omitempty"`
	Status         *string             `json:"status,omitempty"`
	MaxPerCustomer web.Nullable[int64] `json:"maxPerCustomer,omitzero"`
}

func (v visit) edit(productID string, edit productEdit) (product.Product, error) {
	return portal.Patch[product.Product](v.Visit, portal.Product.At("/products/%s", productID), edit)
}

func editProduct(v visit) error {
	price, badPrice := v.editedNumber("price")
	limit, badLimit := v.numberOrZero("maxPerCustomer")
	if err := apperr.All(badPrice, badLimit); err != nil {
		return err
	}
	shared := sharedEdit{
		Name: v.Edited("name"), Description: v.Edited("description"), Category: v.Edited("category"), Status: v.Edited("status"),
	}
	if v.Edited("maxPerCustomer") != nil {
		shared.MaxPerCustomer = web.Given(limit)
	}
	p, err := v.edit(v.PathID(), productEdit{sharedEdit: shared, SKU: v.Edited("sku"), Price: price})
	if err != nil || v.Posted("wholeGroup") == "" || shared == (sharedEdit{}) {
		return v.GoBack(err, v.Say("Saved."))
	}
	group, err := v.group(p)
	for i := 0; i < len(group) && err == nil; i++ {
		_, err = v.edit(group[i].ID, productEdit{sharedEdit: shared})
	}
	return v.GoBack(err, v.Say("Saved for all %d variants.", len(group)))
}
