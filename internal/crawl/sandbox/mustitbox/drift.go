package mustitbox

import "math/rand/v2"

// Drift lets the shops trade for that many moves. Most move a price or a stock; now and then one
// sells out, restocks, hides, returns or adds an item. The site's first move is of a price and its
// second of a stock, so that even a short demo shows both. Every move changes something, though a
// later one may undo it. A site with no items does not move.
func (s *Site) Drift(moves int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.listings) == 0 {
		return
	}
	for range moves {
		m := s.nextMove()
		if l, ok := s.findFor(m); ok {
			m.apply(l, s.drift)
		} else {
			s.addListing(pick(s.drift, s.listings...).login)
		}
		s.moves++
	}
}

// move is something that can happen to the items that it suits.
type move struct {
	suits func(*listing) bool
	apply func(*listing, *rand.Rand)
}

func (s *Site) nextMove() move {
	price, stock := move{listed, movePrice}, move{onSale, moveStock}
	switch roll := s.drift.IntN(100); {
	case s.moves == 0:
		return price
	case s.moves == 1:
		return stock
	case roll < 40:
		return price
	case roll < 70:
		return stock
	case roll < 77:
		return move{onSale, sellOut}
	case roll < 85:
		return move{func(l *listing) bool { return listed(l) && l.SoldOut }, restock}
	case roll < 90:
		return move{listed, toggleHidden}
	case roll < 96:
		return move{func(l *listing) bool { return l.Hidden }, toggleHidden}
	default:
		return move{listed, func(l *listing, _ *rand.Rand) { s.addListing(l.login) }}
	}
}

// findFor returns the first item that the move suits, looking from a random place.
func (s *Site) findFor(m move) (*listing, bool) {
	start := s.drift.IntN(len(s.listings))
	for i := range s.listings {
		if l := s.listings[(start+i)%len(s.listings)]; m.suits(l) {
			return l, true
		}
	}
	return nil, false
}

func listed(l *listing) bool { return !l.Hidden }

func onSale(l *listing) bool { return listed(l) && !l.SoldOut }

func toggleHidden(l *listing, _ *rand.Rand) { l.Hidden = !l.Hidden }

// movePrice stays between a third of the normal price and all of it, however long a demo runs.
func movePrice(l *listing, rng *rand.Rand) {
	step := max(100, percentOf(l.NormalPrice, 1+rng.Int64N(5)))
	canFall := l.Price-step > l.NormalPrice/3
	canRise := l.SellingPrice+step <= l.NormalPrice
	if canFall && (!canRise || rng.IntN(5) < 3) {
		step = -step
	}
	l.Price += step
	l.SellingPrice += step
}

// moveStock sells a unit or takes a delivery. It never sells the last unit: sellOut does that.
func moveStock(l *listing, rng *rand.Rand) {
	var option *Option
	if len(l.Options) > 0 {
		option = &l.Options[rng.IntN(len(l.Options))]
	}
	step := 1 + rng.Int64N(3)
	if l.Stock > 1 && (option == nil || option.Stock > 0) && rng.IntN(3) > 0 {
		step = -1
	}
	l.Stock += step
	if option != nil {
		option.Stock += step
	}
}

func sellOut(l *listing, _ *rand.Rand) {
	l.SoldOut, l.Stock = true, 0
	for i := range l.Options {
		l.Options[i].Stock = 0
	}
}

func restock(l *listing, rng *rand.Rand) {
	each := 1 + rng.Int64N(3)
	l.SoldOut, l.Stock = false, each*int64(max(1, len(l.Options)))
	for i := range l.Options {
		l.Options[i].Stock = each
	}
}
