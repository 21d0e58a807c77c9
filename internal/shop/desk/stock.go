package desk

import (
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/shop/portal"
	"github.com/pabal-dev/pabal/internal/shop/product"
)

func addStock(site portal.Site) {
	site.Page(ofStore+"products/{id}/stock", show("stock", showStock))
	site.Act(ofStore+"products/{id}/stock", act(func(v visit) error {
		delta, err := v.PostedNumber("delta")
		if err != nil {
			return err
		}
		p, err := v.adjust(v.PathID(), product.StockChange{Delta: delta, Reason: new(v.Posted("reason"))})
		return v.GoBack(err, v.Say("The stock is now %d.", p.Stock))
	}))
}

type stockPage struct {
	product.Product
	Ledger console.Listing[product.Movement]
}

func showStock(v visit) (page stockPage, err error) {
	if page.Product, err = v.product(); err == nil {
		page.Ledger, err = portal.List[product.Movement](v.Visit, portal.Product.At("/products/%s/ledger", page.ID))
	}
	return page, err
}

// adjust takes effect once for each product of a form.
func (v visit) adjust(productID string, change product.StockChange) (product.Product, error) {
	call := portal.Product.At("/products/%s/stock", productID)
	if key := v.Posted("key"); key != "" {
		call = call.Once(key + "." + console.ShortID(productID))
	}
	return portal.Post[product.Product](v.Visit, call, change)
}
