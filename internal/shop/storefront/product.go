package storefront

import (
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/shop/portal"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/store"
)

const (
	// maxGroupPages bounds the calls for one group's sizes and colours.
	maxGroupPages = 10
	// Past manyVariants, their markup is most of a page's weight. It repeats itself, and so compresses well.
	manyVariants = 50
)

type productPage struct {
	product.Product
	Store store.PublicStore
	// Group is what is on sale of the product's group, the oldest first. It holds the product itself in any case.
	Group  []product.Product
	Markup markup
}

func loadProduct(v *portal.Visit) (page productPage, err error) {
	if page.Product, err = portal.Get[product.Product](v, portal.Product.At("/products/%s", v.PathID())); err != nil {
		return page, err
	}
	if page.Store, err = storeOf(v, page.StoreID); err != nil {
		return page, err
	}
	if page.Group, err = groupOf(v, page.Product); err != nil {
		return page, err
	}
	page.Markup = markupOf(page, v.Absolute)
	if len(page.Group) > manyVariants {
		v.Compress()
	}
	return page, nil
}

func groupOf(v *portal.Visit, p product.Product) ([]product.Product, error) {
	group := []product.Product{p}
	for i, more := 0, p.Group != nil; more && i < maxGroupPages; i++ {
		page, err := portal.Get[db.Page[product.Product]](v, portal.Product.At("/products").With("storeId", p.StoreID).
			With("group", *p.Group).With("status", "SELLING").Paged(db.Paging{Page: i, Size: mostAtOnce}))
		if err != nil {
			return nil, err
		}
		others := slices.DeleteFunc(page.Content, func(o product.Product) bool { return o.ID == p.ID || !o.IsOnSale() })
		group, more = append(group, others...), !page.Last
	}
	slices.SortFunc(group, func(a, b product.Product) int { return strings.Compare(a.ID, b.ID) })
	return group, nil
}

func (p productPage) Cost() cost { return costOf(p.Price, p.Store, false) }

func (p productPage) ForSale() bool { return p.IsOnSale() && p.Store.Open }

// Most is the largest quantity to offer.
func (p productPage) Most() int64 { return min(p.Stock, limitOf(p.Product)) }

func limitOf(p product.Product) int64 {
	if p.MaxPerCustomer != nil {
		return min(*p.MaxPerCustomer, maxQty)
	}
	return maxQty
}

// choice is one option of a group, such as the size.
type choice struct {
	Name   string
	Values []choiceValue
}

// choiceValue leads to the product that has this value, and is otherwise most like the one shown.
type choiceValue struct {
	Text, ProductID string
	Chosen, SoldOut bool
	likeness        int
}

func (p productPage) Choices() (choices []choice) {
	for _, member := range p.Group {
		likeness := p.likenessOf(member)
		for _, option := range member.Options {
			i := slices.IndexFunc(choices, func(c choice) bool { return c.Name == option.Name })
			if i < 0 {
				i, choices = len(choices), append(choices, choice{Name: option.Name})
			}
			choices[i].offer(choiceValue{option.Value, member.ID, member.ID == p.ID, member.Stock == 0, likeness})
		}
	}
	return choices
}

// likenessOf ranks by the options in common, and then by being the product itself or in stock.
func (p productPage) likenessOf(member product.Product) (likeness int) {
	for _, option := range member.Options {
		if slices.Contains(p.Options, option) {
			likeness += 3
		}
	}
	if member.ID == p.ID {
		return likeness + 2
	}
	return likeness + int(min(member.Stock, 1))
}

func (c *choice) offer(value choiceValue) {
	if i := slices.IndexFunc(c.Values, func(other choiceValue) bool { return other.Text == value.Text }); i < 0 {
		c.Values = append(c.Values, value)
	} else if value.likeness > c.Values[i].likeness {
		c.Values[i] = value
	}
}

// Irregular reports whether the group is no full grid of its choices, which then may not lead to each of its products.
func (p productPage) Irregular() bool {
	choices, combinations := p.Choices(), 1
	for _, c := range choices {
		combinations *= len(c.Values)
	}
	return combinations != len(p.Group) ||
		slices.ContainsFunc(p.Group, func(member product.Product) bool { return len(member.Options) != len(choices) })
}
