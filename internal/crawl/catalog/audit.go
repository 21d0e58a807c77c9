package catalog

import (
	"context"
	"fmt"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/audit"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// Checks returns the catalogue's invariants.
func Checks() []audit.Check {
	return []audit.Check{
		audit.Query("crawl.change-has-product", "crawl_changes", "its product is missing",
			"SELECT id FROM crawl_changes c WHERE NOT EXISTS (SELECT 1 FROM crawl_products WHERE item_no = c.item_no)"),
		{Name: "crawl.latest-change-equals-product", Run: checkLatestChanges},
	}
}

func checkLatestChanges(ctx context.Context, tx *db.Tx, found audit.Found) error {
	return db.Walk(ctx, tx, products, db.Filter{}, "item_no", itemNo, func(some []Product) error {
		all, err := changes.All(ctx, tx, `JOIN (SELECT MAX(id) AS latest FROM crawl_changes
			WHERE item_no IN (?) GROUP BY item_no, field) l ON l.latest = id ORDER BY id`, numbersOf(some))
		if err != nil {
			return err
		}
		latest := map[int64][]Change{}
		for _, c := range all {
			latest[c.ItemNo] = append(latest[c.ItemNo], c)
		}
		for _, p := range some {
			row, values, announced := fmt.Sprint("crawl_products ", p.ItemNo), p.allValues(), false
			for _, c := range latest[p.ItemNo] {
				announced = announced || c.Field == statusField
				if p.mustMatch(c, values) && !values[c.Field].agreesWith(c.New) {
					found(row, "its %s is %.200s, but its latest change (%d) says %.200s",
						c.Field, values.of(c.Field), c.id, c.New)
				}
			}
			if !announced {
				found(row, "it has no NEW change")
			}
		}
		return nil
	})
}

// mustMatch reports whether the latest change of a field still says what the product's value must be.
func (p *Product) mustMatch(c Change, values watchedValues) bool {
	followsOthers := c.Type == PriceChange || c.Field == "soldOut"
	if followsOthers && (p.rebasedAt != nil && !c.DetectedAt.After(*p.rebasedAt) || p.isEcho(c, p, "")) {
		return false
	}
	if !strings.HasPrefix(c.Field, optionsPrefix) {
		return true
	}
	// An option's restock has no stored value to compare, and a removed option loses its labels without a Change.
	_, stored := values[c.Field]
	renumberedSince := p.optionsRenumberedAt != nil && !c.DetectedAt.After(*p.optionsRenumberedAt)
	return (stored || c.Type == StockChange) && !renumberedSince
}
