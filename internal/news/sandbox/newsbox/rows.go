package newsbox

import (
	"fmt"
	"slices"
	"sort"
	"time"
)

// DataSet is the rows of one of the API's lists.
type DataSet[R any] struct {
	Endpoint
	form[R]
	key, otherKey string

	rows       []R
	archives   []archive
	edited     map[int64]R // archived rows that are no longer as invented
	lastNumber int64
}

// form is how one data set differs from the other.
type form[R any] struct {
	dayParameter string
	// identify returns a row's number, and the time that decides which start dates list it. If that is zero, all do.
	identify  func(*R) (int64, time.Time)
	invent    func(number int64, at time.Time) R
	appendRow func([]byte, R) []byte
}

func newDataSet[R any](key, otherKey string, f form[R]) *DataSet[R] {
	s := &DataSet[R]{form: f, key: key, otherKey: otherKey, edited: map[int64]R{}}
	s.SetQuota(-1)
	return s
}

// Publish adds an invented row, numbered one above the highest so far, and returns it.
func (s *DataSet[R]) Publish(at time.Time) R {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.lastNumber++
	row := s.invent(s.lastNumber, at)
	s.rows = append(s.rows, row)
	return row
}

// Add adds a row as it is given. It may reuse a number, or repeat a row exactly.
func (s *DataSet[R]) Add(row R) {
	s.mu.Lock()
	defer s.mu.Unlock()
	number, _ := s.identify(&row)
	s.lastNumber = max(s.lastNumber, number)
	s.rows = append(s.rows, row)
}

// Edit changes every row with that number, and panics if there is none. An archived row
// stays on the day where it was. change runs under the site's lock, so it must not call the site.
func (s *DataSet[R]) Edit(number int64, change func(*R)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	found := false
	for i := range s.rows {
		if n, _ := s.identify(&s.rows[i]); n == number {
			change(&s.rows[i])
			found = true
		}
	}
	for _, a := range s.archives {
		if a.holds(number) {
			row, ok := s.edited[number]
			if !ok {
				row = s.invent(number, a.timeOf(number))
			}
			change(&row)
			s.edited[number], found = row, true
		}
	}
	if !found {
		panic(fmt.Sprintf("newsbox: no row %d", number))
	}
}

// Rows returns those of Publish and Add, in the order in which they came.
func (s *DataSet[R]) Rows() []R {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.rows)
}

// archive is a run of rows that exist only as their numbers, from first up to but not end.
type archive struct {
	first, end int64
	start      time.Time // of the first
	step       time.Duration
}

// AddArchive adds that many invented rows with the next numbers, evenly spread from from up
// to but not including to. They are invented when they are served, and so cost no memory.
func (s *DataSet[R]) AddArchive(count int, from, to time.Time) {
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
