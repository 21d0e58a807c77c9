package pages

import (
	"cmp"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/watch"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
)

func (p pages) addWatches() {
	console.WatchPages[catalog.Criteria]{
		Service: service, Start: "crawl/drops", Example: criteriaQuery(catalog.Criteria{Direction: catalog.Down}),
		Watches: func() *watch.Watches[catalog.Criteria] { return p.Watches },
		Read:    readCriteria, Describe: p.describeFilter, Preview: p.PreviewWatch,
	}.AddTo(p.Console)
}

func (p pages) describeFilter(v *console.Visit, c catalog.Criteria) (console.WatchedList, error) {
	var parts []string
	add := func(isSet bool, words string) {
		if isSet {
			parts = append(parts, words)
		}
	}
	query := criteriaQuery(c)
	names, err := p.Sellers.Names(v.Context(), []int64{c.SellerID})
	add(c.Brand != "", c.Brand)
	add(c.Words != "", "“"+c.Words+"”")
	add(c.SellerID != 0, cmp.Or(names[c.SellerID], v.Say("a seller that was deleted")))
	add(c.ItemNo != 0, v.Say("item %s", query.Get("item")))
	add(c.Option != "", v.Say("Option %s", c.Option))
	add(c.Type != "", v.Word(string(c.Type)))
	add(c.MinDropPercent > 0, v.Say("drops of %s%% or more", query.Get("minDropPercent")))
	add(c.MinDropPercent == 0 && c.Direction == catalog.Down, v.Say("Price drops"))
	add(c.Direction == catalog.Up, v.Say("Price rises"))
	add(c.MaxPrice > 0, v.Say("at %s or less", query.Get("maxPrice")))
	add(c.Currency != "", c.Currency)
	add(len(parts) == 0, v.Say("Every change"))
	return console.WatchedList{Words: strings.Join(parts, " · "), Page: "crawl/changes", Query: query}, err
}
