package shopbox

import (
	"slices"

	"github.com/shopspring/decimal"
)

type switches struct {
	currency, active, robots string
	rate                     decimal.Decimal
	listLimit, minorUnit     int

	listForbidden, noise, languages, shortSitemap, ignoreConditional, needsJavaScript bool
}

func (s *Shop) set(change func(*switches)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change(&s.switches)
}

// restyle sets a switch that changes every product's page, and so its Last-Modified.
func (s *Shop) restyle(change func(*switches)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change(&s.switches)
	for _, l := range s.listings {
		l.modified = after(l.modified)
	}
}

// SetRobots replaces robots.txt, and "" restores it. "{origin}" in the text becomes the shop's scheme and host.
func (s *Shop) SetRobots(text string) { s.set(func(w *switches) { w.robots = text }) }

// SetCurrency sets the base currency. The numbers stay as they are.
func (s *Shop) SetCurrency(code string) { s.restyle(func(w *switches) { w.currency = code }) }

// SetRate makes a Shopify store show its prices in another currency, at a rate such as "1391.42". They are rounded
// up to a whole unit, or to 100 for KRW and JPY. An empty currency ends it. It panics if the rate is no number.
func (s *Shop) SetRate(active, rate string) {
	s.restyle(func(w *switches) {
		if w.active = active; active != "" {
			w.rate = decimal.RequireFromString(rate)
		}
	})
}

// SetListLimit makes /products.json answer 400 when page times limit is over that many products, not 25,000.
func (s *Shop) SetListLimit(products int) { s.set(func(w *switches) { w.listLimit = products }) }

// SetListForbidden makes the product API answer 403. The sitemap and the pages still work.
func (s *Shop) SetListForbidden(on bool) { s.set(func(w *switches) { w.listForbidden = on }) }

// SetMinorUnit sets the Store API's number of decimals, which is 2 at first. Finer prices are rounded.
func (s *Shop) SetMinorUnit(digits int) { s.set(func(w *switches) { w.minorUnit = digits }) }

// SetNoise spells and orders the same data differently in each reply, and adds a priceValidUntil that moves daily.
// No page is then answered 304.
func (s *Shop) SetNoise(on bool) { s.set(func(w *switches) { w.noise = on }) }

// SetLanguages lists each product under /en and, with another name, under /ko.
func (s *Shop) SetLanguages(on bool) { s.restyle(func(w *switches) { w.languages = on }) }

// SetShortSitemap leaves the newer half of the products out of the sitemap. Their pages still work.
func (s *Shop) SetShortSitemap(on bool) { s.set(func(w *switches) { w.shortSitemap = on }) }

// SetIgnoreConditional sends a page's body even to a client that has it.
func (s *Shop) SetIgnoreConditional(on bool) { s.set(func(w *switches) { w.ignoreConditional = on }) }

// SetNeedsJavaScript makes every page an empty shell with a script.
func (s *Shop) SetNeedsJavaScript(on bool) { s.restyle(func(w *switches) { w.needsJavaScript = on }) }

// shuffled returns the items as they are, or with noise a copy in another order.
func shuffled[T any](s *Shop, items []T) []T {
	if !s.switches.noise {
		return items
	}
	items = slices.Clone(items)
	s.noise.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items
}

// spelled returns the first spelling, or with noise any of them.
func (s *Shop) spelled(spellings ...any) any { return shuffled(s, spellings)[0] }
