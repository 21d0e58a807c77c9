package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

func TestTheTrackerReadsTheStorefront(t *testing.T) {
	s := onSQLite(t).with("PABAL_SHOP_NAME", "봄날 마켓").serve()
	from := s.openShippingStall(2) // of one name and price
	s.addVariant(from.id, "울 니트", "S", 39_000, 3)
	s.addVariant(from.id, "울 니트", "M", 41_000, 0)

	type variant struct {
		Label   string
		Price   int64
		SoldOut bool
	}
	type tracked struct {
		Name    string
		Price   int64
		Options []variant
	}
	read := func(tracker *world) []tracked {
		products := decodeLines[tracked](t, tracker.run("crawl", "export", "products"))
		for _, p := range products {
			slices.SortFunc(p.Options, func(a, b variant) int { return strings.Compare(a.Label, b.Label) })
		}
		return products
	}
	for _, address := range []string{s.url, s.url + "/shop/"} {
		tracker := newWorld(t, dbtest.NewURL(t, db.SQLite))
		tracker.run("crawl", "run", address)
		assert.ElementsMatch(t, []tracked{
			{"모직 목도리", unitPrice, []variant{}}, {"모직 목도리", unitPrice, []variant{}},
			{"울 니트", 39_000, []variant{{"사이즈: M", 41_000, true}, {"사이즈: S", 39_000, false}}},
		}, read(tracker), address)
	}
}
