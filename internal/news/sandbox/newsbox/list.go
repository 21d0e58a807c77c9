package newsbox

import (
	"math/rand/v2"
	"time"
)

// listing is one page of a result.
type listing struct {
	page, size, total int
	rows              []entry
}

// entry is a row of a listing. Inventing its text is left until the site's lock is released.
type entry struct {
	Article
	toInvent bool
}

func (e entry) article() Article {
	if e.toInvent {
		return Invent(e.Number, e.Registered)
	}
	return e.Article
}

// list orders a result as the archives, then the other articles, each in the order of adding.
func (s *Site) list(from time.Time, page, size int) listing {
	s.mu.Lock()
	defer s.mu.Unlock()
	l := listing{page: page, size: min(size, maxPageSize)}
	if s.switches.pageCap > 0 {
		l.size = min(l.size, s.switches.pageCap)
	}

	var archives []archive
	for _, a := range s.archives {
		a = a.since(from)
		archives = append(archives, a)
		l.total += a.size()
	}
	var others []*Article
	for i := range s.articles {
		if a := &s.articles[i]; a.Registered.IsZero() || !a.Registered.Before(from) {
			others = append(others, a)
		}
	}
	l.total += len(others)

	positions := s.positions(l)
	l.rows = make([]entry, len(positions))
	for i, position := range positions {
		l.rows[i] = s.entryAt(position, archives, others)
	}
	return l
}

// positions returns the places in the whole result of the rows of l's page.
func (s *Site) positions(l listing) []int {
	first := int(min(int64(l.page-1)*int64(l.size), int64(l.total)))
	positions := make([]int, min(l.size, l.total-first))
	if s.switches.shuffled {
		s.shuffles++
		sample(seeded(s.shuffles), positions, l.total)
		return positions
	}
	for i := range positions {
		positions[i] = first + i
	}
	return positions
}

// sample fills positions with distinct random numbers below total, as on any page of a reshuffled result. It is a
// Fisher-Yates shuffle that stores only the places it has touched.
func sample(rng *rand.Rand, positions []int, total int) {
	shift := make(map[int]int, len(positions)) // place i holds i+shift[i]
	for i := range positions {
		j := i + rng.IntN(total-i)
		positions[i] = j + shift[j]
		shift[j] = i + shift[i] - j
	}
}

func (s *Site) entryAt(position int, archives []archive, others []*Article) entry {
	for _, a := range archives {
		if position >= a.size() {
			position -= a.size()
			continue
		}
		number := a.first + int64(position)
		if article, ok := s.edited[number]; ok {
			return entry{Article: article}
		}
		return entry{Article: Article{Number: number, Registered: a.timeOf(number)}, toInvent: true}
	}
	return entry{Article: *others[position]}
}
