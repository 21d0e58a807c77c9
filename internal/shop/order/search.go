package order

import (
	"context"
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"
	"golang.org/x/text/unicode/norm"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/dates"
	"github.com/pabal-dev/pabal/internal/shop/contact"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// clue is one way in which typed words can mean an order: rows of a table, each of which names one.
type clue struct {
	table, orderID string
	filter         db.Filter
}

func amongOrders(filter db.Filter) clue { return clue{"orders", "id", filter} }

// fewMatches is the number of matching rows above which it is cheaper to scan orders until a page is full than to
// fetch and sort each row's order.
const fewMatches = 2048

// andFoundBy selects the orders that the words can mean in any way, and those of some customers.
func (s *Service) andFoundBy(ctx context.Context, filter db.Filter, words string, customers []string) (db.Filter, error) {
	if id, isID := event.ParseID(words); isID {
		return filter.And("id = ? OR user_id = ?", id, id), nil
	}
	clues := s.cluesIn(words)
	if len(customers) > 0 {
		clues = append(clues, amongOrders(db.Filter{}.And("user_id IN (?)", db.List[string](customers))))
	}
	// Each clue reads another table or column, so they are followed side by side.
	group, ctx := errgroup.WithContext(ctx)
	clues, found := append(clues, clue{}), make([][]string, len(clues)+1)
	for i := range clues {
		group.Go(func() (err error) {
			if clues[i].table == "" {
				if clues[i], err = s.unfilledNamed(ctx, words); err != nil || clues[i].table == "" {
					return err
				}
			}
			c := clues[i]
			found[i], err = db.Values[string](ctx, s.db, "SELECT "+c.orderID+" FROM "+c.table+c.filter.Where()+" LIMIT ?",
				c.filter.Args(fewMatches)...)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return filter, err
	}
	var few db.List[string]
	var either db.Filter
	for i, c := range clues {
		if len(found[i]) < fewMatches {
			few = append(few, found[i]...)
			continue
		}
		ofOrder := c.filter.And("clue." + c.orderID + " = orders.id")
		either = either.And("(SELECT COUNT(*) FROM "+c.table+" clue"+ofOrder.Where()+") > 0", ofOrder.Args()...)
	}
	return filter.AndAnyOf(either.And("id IN (?)", few)), nil
}

var (
	lastOfPhone    = regexp.MustCompile(`^[0-9]{4}$`)
	trackingNumber = regexp.MustCompile(`^[A-Za-z]*[0-9]{4}[0-9A-Za-z]*$`)
	separators     = strings.NewReplacer("-", "", " ", "")
)

// cluesIn returns only the clues that the words have the shape for, since each costs a scan.
func (s *Service) cluesIn(words string) []clue {
	var none db.Filter
	clues := []clue{{"order_lines", "order_id", none.AndSearch(words, "name", "sku")}}
	plain := norm.NFKC.String(words)
	if part, isPart := event.ParsePartOfID(strings.TrimPrefix(plain, "#")); isPart {
		clues = append(clues, amongOrders(none.AndContains("id", part)))
	}
	addressee := none.AndSearch(words, "REPLACE(recipient, ' ', '')")
	if phone, err := contact.ParsePhone("q", plain); err == nil {
		addressee = none.And("phone = ?", phone)
	} else if lastOfPhone.MatchString(plain) {
		addressee = none.And("phone LIKE ?", "%-"+plain)
	}
	clues = append(clues, clue{"order_addresses", "order_id", addressee})
	if bare := separators.Replace(plain); trackingNumber.MatchString(bare) {
		// The first condition spares the second for orders with no parcel.
		const key = `"trackingNumber":"`
		clues = append(clues, amongOrders(none.AndContains("sale", key).
			AndContains("REPLACE(REPLACE(UPPER(sale), '-', ''), ' ', '')", strings.ToUpper(key+bare+`"`))))
	}
	if start, err := dates.Parse(plain, s.options.Zone); err == nil {
		if end, err := dates.ParseUntil(plain, s.db.Now(), s.options.Zone); err == nil {
			clues = append(clues, amongOrders(none.And("created_at >= ? AND created_at < ?", start, end)))
		}
	}
	return clues
}

// maxBaskets keeps a query within what every database takes. Only words as common as "a" come near it.
const maxBaskets = 16_384

// unfilledNamed returns the clue to orders that never got lines, whose products only the read model can name. It is
// zero if there are none.
func (s *Service) unfilledNamed(ctx context.Context, words string) (clue, error) {
	baskets, err := db.Values[string](ctx, s.db, "SELECT DISTINCT items FROM orders WHERE total_amount IS NULL")
	if err != nil {
		return clue{}, err
	}
	holding, products := map[string][]string{}, []string{}
	for _, basket := range baskets {
		var items []event.Item
		if err := json.Unmarshal([]byte(basket), &items); err != nil {
			return clue{}, err
		}
		for _, item := range items {
			if holding[item.ProductID] == nil {
				products = append(products, item.ProductID)
			}
			holding[item.ProductID] = append(holding[item.ProductID], basket)
		}
	}
	var matching db.List[string]
	for some := range slices.Chunk(products, namedAtOnce) {
		named := db.Filter{}.And("id IN (?)", db.List[string](some)).AndSearch(words, "name", "sku")
		ids, err := db.Values[string](ctx, s.db, "SELECT id FROM order_products"+named.Where(), named.Args()...)
		if err != nil {
			return clue{}, err
		}
		for _, id := range ids {
			matching = append(matching, holding[id]...)
		}
	}
	if len(matching) == 0 {
		return clue{}, nil
	}
	return amongOrders(db.Filter{}.And("total_amount IS NULL AND items IN (?)", matching[:min(len(matching), maxBaskets)])), nil
}
