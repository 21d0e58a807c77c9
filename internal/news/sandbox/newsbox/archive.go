package newsbox

import (
	"sort"
	"time"
)

// archive is a run of articles that exist only as their numbers, from first up to but not end.
type archive struct {
	first, end int64
	start      time.Time // of the first
	step       time.Duration
}

// AddArchive adds that many invented articles with the next numbers, evenly spread from from up
// to but not including to. They are invented when they are served, and so cost no memory.
func (s *Site) AddArchive(count int, from, to time.Time) {
	if count < 0 || to.Before(from) {
		panic("newsbox: an archive needs a count and a period that are not negative")
	}
	if count == 0 {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	first := s.lastNumber + 1
	s.lastNumber += int64(count)
	step := to.Sub(from) / time.Duration(count)
	s.archives = append(s.archives, archive{first: first, end: s.lastNumber + 1, start: from, step: step})
}

func (a archive) size() int { return int(a.end - a.first) }

func (a archive) holds(number int64) bool { return a.first <= number && number < a.end }

func (a archive) timeOf(number int64) time.Time {
	return a.start.Add(time.Duration(number-a.first) * a.step)
}

// since returns the part of a that was registered at t or later.
func (a archive) since(t time.Time) archive {
	earlier := sort.Search(a.size(), func(i int) bool { return !a.timeOf(a.first + int64(i)).Before(t) })
	first := a.first + int64(earlier)
	a.first, a.start = first, a.timeOf(first)
	return a
}
