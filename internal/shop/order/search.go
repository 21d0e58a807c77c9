package order

import (
	"context"
	"regexp"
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
			switch clues[i].table {
			case "":
				clues[i], found[i], err = s.unfilledNamed(ctx, words)
			case "order_lines": // the longest scan by far
				found[i], err = s.followInHalves(ctx, clues[i])
			default:
				found[i], err = s.follow(ctx, clues[i])
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return filter, err
	}
	var few db.List[string]
	var either db.Filter
	for i, c := range clues {
		switch {
		case len(found[i]) < fewMatches:
			few = append(few, found[i]...)
		case c.table == "orders":
			either = either.And(strings.TrimPrefix(c.filter.Where(), " WHERE "), c.filter.Args()...)
		default:
			ofOrder := c.filter.And("clue." + c.orderID + " = orders.id")
			either = either.And("(SELECT COUNT(*) FROM "+c.table+" clue"+ofOrder.Where()+") > 0", ofOrder.Args()...)
		}
	}
	return filter.AndAnyOf(either.And("id IN (?)", few)), nil
}

// follow returns the orders that a clue leads to, but no more than fewMatches.
func (s *Service) follow(ctx context.Context, c clue) ([]string, error) {
	return db.Values[string](ctx, s.db, "SELECT "+c.orderID+" FROM "+c.table+c.filter.Where()+" LIMIT ?",
		c.filter.Args(fewMatches)...)
}

// followInHalves is follow on two connections, since SQLite runs a query on one core.
func (s *Service) followInHalves(ctx context.Context, c clue) ([]string, error) {
	if s.db.Dialect() != db.SQLite {
		return s.follow(ctx, c)
	}
	middle, err := db.Value[string](ctx, s.db, "SELECT id FROM orders ORDER BY id LIMIT 1 OFFSET (SELECT COUNT(*) FROM orders) / 2")
	if err != nil {
		return nil, db.IfMissing(err, nil)
	}
	var found [2][]string
	group, ctx := errgroup.WithContext(ctx)
	for i, side := range []string{" < ?", " >= ?"} {
		group.Go(func() (err error) {
			found[i], err = s.follow(ctx, clue{c.table, c.orderID, c.filter.And(c.orderID+side, middle)})
			return err
		})
	}
	err = group.Wait()
	return append(found[0], found[1]...), err
}

var (
	// beforeID is how the pages introduce a short id, which gets copied with it.
	beforeID = regexp.MustCompile(`^(?i:order|주문 ?번호|주문)? ?#?`)
	// beforeNumber is the carrier, which gets copied with a tracking number.
	beforeNumber   = regexp.MustCompile(`^[^0-9]+ `)
	lastOfPhone    = regexp.MustCompile(`^[0-9]{4}$`)
	trackingNumber = regexp.MustCompile(`^[A-Z]*[0-9]{4}[0-9A-Z]*$`)
)

// cluesIn returns only the clues that the words have the shape for, since most cost a scan: an index of the
// lines' and addresses' words would cost each order many writes.
func (s *Service) cluesIn(words string) []clue {
	var none db.Filter
	clues := []clue{{"order_lines", "order_id", none.AndSearch(words, "name", "sku")}}
	plain := norm.NFKC.String(words)
	if part, isPart := event.ParsePartOfID(beforeID.ReplaceAllString(plain, "")); isPart {
		clues = append(clues, amongOrders(none.AndContains("id", part)))
	}
	addressee := none.AndSearch(words, "REPLACE(recipient, ' ', '')")
	if phone, err := contact.ParsePhone("q", plain); err == nil {
		addressee = none.And("phone = ?", phone)
	} else if lastOfPhone.MatchString(plain) {
		addressee = none.And("phone LIKE ?", "%-"+plain)
	}
	clues = append(clues, clue{"order_addresses", "order_id", addressee})
	if key := trackingKey(beforeNumber.ReplaceAllString(plain, "")); trackingNumber.MatchString(key) {
		clues = append(clues, amongOrders(none.And("tracking_key IN (?, ?)", key, trackingKey(plain))))
	}
	if start, err := dates.Parse(plain, s.options.Zone); err == nil {
		if end, err := dates.ParseUntil(plain, s.db.Now(), s.options.Zone); err == nil {
			clues = append(clues, amongOrders(none.And("created_at >= ? AND created_at < ?", start, end)))
		}
	}
	return clues
}
