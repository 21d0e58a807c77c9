package mustitbox

// switches turn on misbehaviour that lasts. The zero value is a well-behaved site.
type switches struct {
	robots                                 string
	pageCap, pageTruncation, pageOverlap   int
	countSurplus, countCap, listLimit      int
	shuffled, nullForNoRows, loginRedirect bool
	// budget is how many more requests the API answers, if budgeted.
	budget   int
	budgeted bool
}

// SetRobots serves that text as robots.txt; "" makes it a 404 again.
func (s *Site) SetRobots(text string) { s.set(func(sw *switches) { sw.robots = text }) }

// SetPageCap clamps a page's size to n, and offsets follow the clamped size: more pages reach
// every item. 0 turns it off.
func (s *Site) SetPageCap(n int) { s.set(func(sw *switches) { sw.pageCap = n }) }

// SetPageTruncation sends only the first n rows of a page, while offsets follow the requested
// size: only smaller pages reach the rest. 0 turns it off.
func (s *Site) SetPageTruncation(n int) { s.set(func(sw *switches) { sw.pageTruncation = n }) }

// SetPageOverlap starts page p at n×p rows before its place, so that later items slide onto extra
// pages. Each page still starts at least one row after the last. 0 turns it off.
func (s *Site) SetPageOverlap(n int) { s.set(func(sw *switches) { sw.pageOverlap = n }) }

// SetCountSurplus makes every open shop's count claim n more items than it lists.
func (s *Site) SetCountSurplus(n int) { s.set(func(sw *switches) { sw.countSurplus = n }) }

// SetCountCap makes a shop count at most n items, while its pages still give them all. 0 turns it off.
func (s *Site) SetCountCap(n int) { s.set(func(sw *switches) { sw.countCap = n }) }

// SetListLimit makes a shop list and count only its newest n items, as a search index does while it is
// rebuilt. 0 turns it off.
func (s *Site) SetListLimit(n int) { s.set(func(sw *switches) { sw.listLimit = n }) }

// SetNullForNoRows makes a page with no rows give its items as null, not as [].
func (s *Site) SetNullForNoRows(on bool) { s.set(func(sw *switches) { sw.nullForNoRows = on }) }

// SetLoginRedirect answers an expired token with a redirect to a login page, not with 401.
func (s *Site) SetLoginRedirect(on bool) { s.set(func(sw *switches) { sw.loginRedirect = on }) }

// SetBudget lets the API answer n more requests, and then only 429 with no Retry-After. A negative n turns it off.
func (s *Site) SetBudget(n int) { s.set(func(sw *switches) { sw.budget, sw.budgeted = n, n >= 0 }) }

// SetShuffled sends the same data in another form on each reply: JSON keys, modules, offers and
// options are reordered, and null stands for "". Rows and images keep their order.
func (s *Site) SetShuffled(on bool) { s.set(func(sw *switches) { sw.shuffled = on }) }

func (s *Site) switched() switches {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.switches
}

// spend takes one request from the budget, and reports whether there was one left.
func (sw *switches) spend() bool {
	if !sw.budgeted {
		return true
	}
	sw.budget--
	return sw.budget >= 0
}

func (s *Site) set(change func(*switches)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change(&s.switches)
}

// window returns the bounds of a page within that many rows.
func (sw switches) window(page, size, rows int) (from, to int) {
	if sw.pageCap > 0 {
		size = min(size, sw.pageCap)
	}
	from = min(page*max(1, size-sw.pageOverlap), rows)
	if sw.pageTruncation > 0 {
		size = min(size, sw.pageTruncation)
	}
	return from, min(from+size, rows)
}
