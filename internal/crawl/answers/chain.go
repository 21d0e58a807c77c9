package answers

import (
	"cmp"
	"context"
	"math"
	"slices"
	"time"

	"github.com/shopspring/decimal"
	"golang.org/x/sync/errgroup"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/money"
)

// series names one price through time: a product's own (number 0), or a variant's.
type series struct{ itemNo, number int64 }

// move is one change of a price. An unknown price is zero.
type move struct {
	series
	id       int64
	from, to money.Amount
}

var unknown money.Amount

// chain sums up the moves of one series.
type chain struct {
	series
	// start and end are those of the latest stretch of moves, in which each began where the one before had ended.
	start, end money.Amount
	// earlier holds the stretches before that. Between two the price moved with no change, as a new rate moves it.
	earlier []stretch
	// lost marks a price that has become unknown, and has not come back.
	lost bool
	// movedLater marks a price that moved again after the period, and so was not then what it is now.
	movedLater bool
	lastFallID int64
}

type stretch struct{ start, end money.Amount }

func (c *chain) add(m move) {
	switch {
	case m.from != unknown:
	case m.to != unknown && (c.end == unknown || m.to.Compare(c.end) < 0):
		// A variant that comes back cheaper starts afresh, as nothing says whether a rate made it so.
		*c, m.from = chain{series: c.series}, m.to
	default:
		m.from = c.end
	}
	if c.lost = m.to == unknown; c.lost {
		m.to = m.from
	}
	if m.from != c.end {
		if c.start != c.end {
			c.earlier = append(c.earlier, stretch{c.start, c.end})
		}
		c.start = m.from
	}
	if c.end = m.to; m.to.Compare(m.from) < 0 {
		c.lastFallID = m.id
	}
}

// ratio returns the product of the moves' ratios, as an exact fraction.
func (c *chain) ratio() (ends, starts decimal.Decimal) {
	ends, starts = c.end.Decimal(), c.start.Decimal()
	for _, s := range c.earlier {
		ends, starts = ends.Mul(s.end.Decimal()), starts.Mul(s.start.Decimal())
	}
	return ends, starts
}

// fell reports whether the price ended below where it began.
func (c *chain) fell() bool {
	if c.lost || c.lastFallID == 0 {
		return false
	}
	if len(c.earlier) == 0 {
		return c.end.Compare(c.start) < 0
	}
	// A price that fell and came back at another rate was rounded anew each time, which leaves a trace of a move.
	var least int64
	if c.rose() {
		least = withinRoundingPPM
	}
	if ppm, decisive := c.roughPPM(); decisive {
		return ppm > float64(least)
	}
	ends, starts := c.ratio()
	return ends.LessThan(starts.Mul(decimal.New(1e6-least, -6)))
}

// withinRoundingPPM is the net fall up to which a fall and a rise at different rates are taken to cancel out.
const withinRoundingPPM = 20_000

// roughPPM is the net fall in floating point, which is far cheaper than ratio. It is decisive unless it lies so near a
// whole number that its error could put it on the wrong side.
func (c *chain) roughPPM() (ppm float64, decisive bool) {
	ratio := c.end.Over(c.start)
	for _, s := range c.earlier {
		ratio *= s.end.Over(s.start)
	}
	ppm = (1 - ratio) * 1e6
	return ppm, math.Abs(ppm-math.Round(ppm)) > 1e-3
}

func (c *chain) rose() bool {
	for _, s := range c.earlier {
		if s.end.Compare(s.start) > 0 {
			return true
		}
	}
	return c.end.Compare(c.start) > 0
}

// dropPPM is the net fall of a chain that fell, cut as catalog.DropPPM cuts it.
func (c *chain) dropPPM() int64 {
	if len(c.earlier) == 0 {
		return catalog.DropPPM(c.start, c.end)
	}
	if ppm, decisive := c.roughPPM(); decisive {
		return max(int64(ppm), 1)
	}
	ends, starts := c.ratio()
	ppm, _ := starts.Sub(ends).Shift(6).QuoRem(starts, 0)
	return max(ppm.IntPart(), 1)
}

// percent is the net move, to two places.
func (c *chain) percent() float64 {
	ends, starts := c.ratio()
	return ends.Sub(starts).Shift(2).DivRound(starts, 2).InexactFloat64()
}

// startAt returns the first price at the rate of a later one, so that the two differ by the seller's moves alone.
func (c *chain) startAt(price money.Amount) money.Amount {
	if len(c.earlier) == 0 && price == c.end {
		return c.start
	}
	ends, starts := c.ratio()
	var places int32 // as many as the shop uses, and cents if it uses any
	for _, shown := range []money.Amount{price, c.start, c.end} {
		for !shown.Decimal().Shift(places).IsInteger() {
			places = max(places+1, 2)
		}
	}
	converted, err := money.FromDecimal(price.Decimal().Mul(starts).DivRound(ends, places))
	if err != nil {
		return c.start
	}
	return converted
}

// moves reads those of a period in order, from their index alone. Reading rows is most of an answer's time, so the
// period's two halves are read side by side.
func (s *Service) moves(ctx context.Context, since, until time.Time) ([]move, error) {
	period := db.Filter{}.And("price_moved_at >= ?", since).AndIf(!until.IsZero(), "price_moved_at < ?", until)
	first, err := db.Value[time.Time](ctx, s.db,
		"SELECT price_moved_at FROM crawl_changes"+period.Where()+" ORDER BY price_moved_at LIMIT 1", period.Args()...)
	if err != nil {
		return nil, db.IfMissing(err, nil)
	}
	middle := first.Add(cmp.Or(until, s.db.Now()).Sub(first) / 2)
	halves := [2]db.Filter{
		db.Filter{}.And("price_moved_at >= ? AND price_moved_at < ?", first, middle),
		db.Filter{}.And("price_moved_at >= ?", latest(first, middle)).AndIf(!until.IsZero(), "price_moved_at < ?", until),
	}
	var read [2][]move
	group, ctx := errgroup.WithContext(ctx)
	for i, half := range halves {
		group.Go(func() (err error) {
			read[i], err = db.All(ctx, s.db, func(m *move) []any { return []any{&m.id, &m.itemNo, &m.number, &m.from, &m.to} },
				"SELECT id, item_no, series, COALESCE(old_price, 0), COALESCE(new_price, 0) FROM crawl_changes"+half.Where()+
					" ORDER BY price_moved_at, id", half.Args()...)
			return err
		})
	}
	err = group.Wait()
	return slices.Concat(read[:]...), err
}

// chains sums up the moves of a period, in order of item. until may be zero.
func (s *Service) chains(ctx context.Context, since, until time.Time) ([]*chain, error) {
	moves, err := s.moves(ctx, since, until)
	if err != nil {
		return nil, err
	}
	bySeries := make(map[series]*chain, len(moves)/2)
	var chains []*chain
	for _, m := range moves {
		c := bySeries[m.series]
		if c == nil {
			c = &chain{series: m.series}
			bySeries[m.series], chains = c, append(chains, c)
		}
		c.add(m)
	}
	slices.SortFunc(chains, func(a, b *chain) int { return cmp.Compare(a.itemNo, b.itemNo) })
	if until.IsZero() {
		return chains, nil
	}
	later, err := db.All(ctx, s.db, func(s *series) []any { return []any{&s.itemNo, &s.number} },
		"SELECT item_no, series FROM crawl_changes WHERE price_moved_at >= ?", until)
	for _, key := range later {
		if c := bySeries[key]; c != nil {
			c.movedLater = true
		}
	}
	return chains, err
}
