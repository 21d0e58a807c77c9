package markup

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/andybalholm/cascadia"
	"golang.org/x/net/html"

	"github.com/pabal-dev/pabal/internal/crawl/money"
)

const (
	maxSelectorBytes = 500
	maxSelected      = 50
)

// Selectors are a seller's CSS selectors, which beat the markup.
type Selectors struct {
	// Price finds the price. If it matches none that can be read, the product has no price.
	Price string
	// SoldOut matches an element when the product is sold out, and none when it is in stock.
	SoldOut string
}

// CheckSelector returns why a selector cannot be used. An empty one is fine.
func CheckSelector(css string) error {
	if css == "" {
		return nil
	}
	_, err := compile(css)
	return err
}

func compile(css string) (cascadia.SelectorGroup, error) {
	if len(css) > maxSelectorBytes {
		return nil, errors.New("a CSS selector has at most 500 bytes")
	}
	selector, err := cascadia.ParseGroup(css)
	if err != nil {
		return nil, fmt.Errorf("it is not a CSS selector: %w", err)
	}
	return selector, nil
}

func (d *document) withSelectedPrice(own *Product, found []candidate, css string) *Product {
	var matches []*html.Node
	if selector, err := compile(css); err == nil {
		matches = cascadia.QueryAll(d.root, selector)
	}
	if own == nil {
		// The tiles of a list often have the same class as the price of a product's page.
		if len(matches) == 0 || d.saysOther() || !d.saysProduct() && len(found) > 1 {
			return nil
		}
		if matches = d.withoutTiles(matches); len(matches) == 0 {
			return nil
		}
		own = &Product{}
	} else if kept := d.withoutTiles(matches); len(kept) > 0 {
		matches = kept
	}
	var price *money.Amount
	for _, n := range matches[:min(len(matches), maxSelected)] {
		v := propertyOf(n)
		code := cmp.Or(currencyIn(v.text), own.Currency)
		if price = cmp.Or(d.amount(v.text, v.written, code), d.markedAmount(v.text, code)); price != nil {
			if code != own.Currency {
				own.Currency, own.NormalPrice, own.Variants = code, nil, nil
			}
			break
		}
	}
	if !equal(price, own.Price) {
		own.Variants = nil // The seller does not trust their prices.
	}
	own.Price, own.From = price, fromSelector
	return own
}

// markedAmount reads the one sum of money in a text that has other numbers too, as "20% 39,000원" does.
func (d *document) markedAmount(s, code string) *money.Amount {
	if sums := markedNumberIn(s).FindAllString(s, 2); len(sums) == 1 {
		return d.amount(strings.TrimSpace(sums[0]), forPeople, code)
	}
	return nil
}

func (d *document) selectSoldOut(own *Product, css string) {
	selector, err := compile(css)
	if err != nil {
		return
	}
	soldOut := cascadia.Query(d.root, selector) != nil
	// Variants that say otherwise are part of the markup that the seller overrules.
	if own.SoldOut == nil || *own.SoldOut != soldOut {
		for i := range own.Variants {
			own.Variants[i].SoldOut = new(soldOut)
		}
	}
	own.SoldOut = &soldOut
}
