package shopbox

import (
	"fmt"
	"slices"
	"time"

	"github.com/shopspring/decimal"

	"github.com/pabal-dev/pabal/internal/crawl/money"
)

// Product is one of the shop's products, priced in its base currency.
type Product struct {
	ID                     int64
	Name, Brand, SKU, GTIN string
	// Price is the lowest of the variants', if there are any, and 0 for no price. NormalPrice is the price before a
	// discount, and is shown only where it is the higher.
	Price, NormalPrice money.Amount
	// SoldOut means all variants, if there are any. A Hidden product is in no list or sitemap, and its page is 404.
	SoldOut, Hidden bool
	Variants        []Variant
}

// Variant is a colour and size of a product. Its Label is such as "Black / M".
type Variant struct {
	ID      int64
	Label   string
	Price   money.Amount
	SoldOut bool
}

const (
	firstProductID = 7_100_000_001
	firstVariantID = 41_000_000_000_001
)

// opened is when the products that a shop starts with were last changed.
var opened = time.Date(2025, time.March, 3, 9, 0, 0, 0, time.UTC)

type listing struct {
	Product
	handle            string // stays when the product is renamed
	created, modified time.Time
}

func (p Product) clone() Product {
	p.Variants = slices.Clone(p.Variants)
	return p
}

// Products returns a copy of every product, hidden ones too, oldest first.
func (s *Shop) Products() []Product {
	s.mu.Lock()
	defer s.mu.Unlock()
	products := make([]Product, len(s.listings))
	for i, l := range s.listings {
		products[i] = l.clone()
	}
	return products
}

// Add invents one more product.
func (s *Shop) Add() Product {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.add(after(opened)).clone()
}

func (s *Shop) add(at time.Time) *listing {
	p := invent(len(s.listings))
	s.settle(&p)
	l := &listing{Product: p, handle: fmt.Sprintf("%s-%d", slug(p.Name), p.ID), created: at, modified: at}
	s.listings = append(s.listings, l)
	return l
}

// Update changes a product and moves its lastmod. It panics for an unknown id, and change must not call the shop.
//
// Price and SoldOut follow the variants. If change leaves the variants alone, a new Price moves them all by as much
// (0 takes their prices away), and a new SoldOut applies to them all. A new variant with no ID is given one.
func (s *Shop) Update(id int64, change func(*Product)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.update(s.mustFind(id), change)
}

func (s *Shop) update(l *listing, change func(*Product)) {
	p := l.clone()
	change(&p)
	p = p.clone()
	p.ID = l.ID
	if slices.Equal(p.Variants, l.Variants) {
		for i := range p.Variants {
			v := &p.Variants[i]
			if p.Price.AsPrice() == nil {
				v.Price = p.Price
			} else if v.Price.AsPrice() != nil || l.Price.AsPrice() == nil {
				v.Price = v.Price.Minus(l.Price.Minus(p.Price))
			}
			if p.SoldOut != l.SoldOut {
				v.SoldOut = p.SoldOut
			}
		}
	}
	s.settle(&p)
	l.Product, l.modified = p, after(l.modified)
}

// settle numbers new variants, and makes the product agree with them.
func (s *Shop) settle(p *Product) {
	if len(p.Variants) == 0 {
		return
	}
	p.Price, p.SoldOut = money.Amount{}, true
	for i := range p.Variants {
		v := &p.Variants[i]
		if v.ID == 0 {
			v.ID = firstVariantID + s.variants
			s.variants++
		}
		if v.Price.AsPrice() != nil && (p.Price.AsPrice() == nil || v.Price.Compare(p.Price) < 0) {
			p.Price = v.Price
		}
		p.SoldOut = p.SoldOut && v.SoldOut
	}
}

// Drift changes n different products that are on show, or all if there are fewer: price cuts and rises, sell-outs
// and restocks.
func (s *Shop) Drift(n int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	shown := s.shown()
	for _, i := range s.drift.Perm(len(shown))[:max(0, min(n, len(shown)))] {
		s.update(shown[i], func(p *Product) {
			switch roll := s.drift.IntN(10); {
			case p.SoldOut || roll < 2 || p.Price.Compare(money.Whole(20)) < 0:
				p.SoldOut = !p.SoldOut
			case roll < 7 && p.Price.Compare(money.Whole(60)) > 0:
				p.Price = percentOf(p.Price, 70+s.drift.Int64N(26))
			default:
				p.Price = percentOf(p.Price, 105+s.drift.Int64N(26))
			}
		})
	}
}

func percentOf(price money.Amount, percent int64) money.Amount {
	return money.Whole(price.Decimal().Mul(decimal.New(percent, -2)).IntPart())
}

func (s *Shop) find(id int64) *listing {
	if i := id - firstProductID; i >= 0 && i < int64(len(s.listings)) {
		return s.listings[i]
	}
	return nil
}

func (s *Shop) mustFind(id int64) *listing {
	l := s.find(id)
	if l == nil {
		panic(fmt.Sprintf("shopbox: there is no product %d", id))
	}
	return l
}

func (s *Shop) shown() []*listing {
	return slices.DeleteFunc(slices.Clone(s.listings), func(l *listing) bool { return l.Hidden })
}

// after returns now, or a second past last if that is later: HTTP dates could not tell two changes in a second apart.
func after(last time.Time) time.Time {
	if now := time.Now().UTC().Truncate(time.Second); now.After(last) {
		return now
	}
	return last.Add(time.Second)
}
