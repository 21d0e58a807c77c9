package mustitbox

// switches are the site's lasting oddities. The zero value is a well-behaved site.
type switches struct {
	robots                               string
	pageCap, pageTruncation, pageOverlap int
	countSurplus                         int
	shuffled                             bool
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

// SetShuffled sends the same data in another form on each reply: JSON keys, modules, offers and
// options are reordered, and null stands for "". Rows and images keep their order.
func (s *Site) SetShuffled(on bool) { s.set(func(sw *switches) { sw.shuffled = on }) }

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
