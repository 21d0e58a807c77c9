package desk

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/portal"
	"github.com/pabal-dev/pabal/internal/shop/product"
)

func addVariants(site portal.Site) {
	site.Act(ofStore+"products/{id}/variants/add", act(addGrid))
	site.Act(ofStore+"products/{id}/variants", act(editVariants))
}

// groupPage is empty for a product that is in no group.
func (v visit) groupPage(p product.Product, page int) (db.Page[product.Product], error) {
	if p.Group == nil {
		return db.Page[product.Product]{Last: true}, nil
	}
	call := v.products().With("group", *p.Group).Paged(db.Paging{Page: page, Size: largestPage})
	return portal.Get[db.Page[product.Product]](v.Visit, call)
}

// group returns all of a product's group, oldest first.
func (v visit) group(p product.Product) (all []product.Product, _ error) {
	for number := 0; ; number++ {
		page, err := v.groupPage(p, number)
		if all = append(all, page.Content...); err != nil || page.Last {
			slices.Reverse(all)
			return all, err
		}
	}
}

// addGrid adds the combinations that an item lacks, so sending it again adds nothing.
func addGrid(v visit) error {
	p, badProduct := v.product()
	price, badPrice := v.PostedNumber("price")
	stock, badStock := v.PostedNumber("stock")
	if err := apperr.All(badProduct, badPrice, badStock); err != nil {
		return err
	}
	wanted, err := v.wantedVariants(p)
	if err != nil {
		return err
	}
	// The id keeps two items of one name apart.
	group := cmp.Or(valueOf(p.Group), fmt.Sprintf("%.180s #%s", p.Name, console.ShortID(p.ID)))
	draft := product.Draft{
		StoreID: p.StoreID, Name: p.Name, Price: price, Stock: stock, Status: p.Status, Description: p.Description,
		Category: p.Category, Group: &group, MaxPerCustomer: p.MaxPerCustomer,
	}
	if p.Group == nil || len(p.Options) == 0 {
		if _, err := v.edit(p.ID, productEdit{Group: &group, Options: wanted[0]}); err != nil {
			return err
		}
	}
	added := 0
	for _, options := range wanted {
		draft.Options = options
		switch _, err := portal.Post[portal.None](v.Visit, portal.Product.At("/products"), draft); {
		case err == nil:
			added++
		case !portal.Refused(err, "OPTIONS_TAKEN"):
			return err
		}
	}
	return v.GoBack(nil, v.Say("Variants added: %d. There already: %d.", added, len(wanted)-added))
}

func (v visit) wantedVariants(p product.Product) ([]product.Variant, error) {
	typed, badGrid := parseGrid(v.Posted("options"))
	group, err := v.group(p)
	if err := cmp.Or(badGrid, err); err != nil {
		return nil, err
	}
	whole, err := typed.within(gridOf(group))
	if err != nil {
		return nil, err
	}
	return whole.combinations()
}

// editVariants saves each cell that was changed. One that is refused does not hold the others up.
func editVariants(v visit) error {
	var faults rowFaults
	for _, id := range v.rows("price") {
		for _, cell := range []struct {
			field, label string
			save         func(id, input string) error
		}{
			{"price", v.Say("Price"), v.savePrice}, {"stock", v.Say("Stock"), v.saveStock},
			{"sku", "SKU", v.saveSKU}, {"status", v.Say("Status"), v.saveStatus},
		} {
			input := cell.field + "." + id
			if v.Edited(input) == nil {
				continue
			}
			if err := cell.save(id, input); err != nil {
				faults.add(v, input, cell.label, err)
			} else {
				// The form may be shown again for another cell's fault, and must not then move this stock twice.
				v.Request().PostForm.Set(original(input), v.Posted(input))
			}
		}
	}
	return v.GoBack(faults.err(v, v.Say("The marked fields were not saved. The rest were.")), v.Say("Saved."))
}

// original names the hidden field that holds what an input first showed.
func original(input string) string { return "original." + input }

func (v visit) savePrice(id, input string) error {
	price, err := v.PostedNumber(input)
	if err == nil {
		_, err = v.edit(id, productEdit{Price: &price})
	}
	return err
}

func (v visit) saveSKU(id, input string) error {
	_, err := v.edit(id, productEdit{SKU: v.Edited(input)})
	return err
}

func (v visit) saveStatus(id, input string) error {
	_, err := v.edit(id, productEdit{sharedEdit: sharedEdit{Status: v.Edited(input)}})
	return err
}

// saveStock moves the stock by as much as its cell was changed, so that what was sold meanwhile stays sold.
func (v visit) saveStock(id, input string) error {
	shown, badOriginal := v.PostedNumber(original(input))
	typed, err := v.PostedNumber(input)
	if err := cmp.Or(err, badOriginal); err != nil || typed == shown {
		return err
	}
	_, err = v.adjust(id, product.StockChange{Delta: typed - shown, Reason: new(v.Say("Edited in the table of variants"))})
	return err
}
