package newsbox

import (
	"fmt"
	"slices"
	"sort"
	"time"
)

// Article is one row of the API. A zero time is sent as null.
type Article struct {
	Number                 int64
	Title, Content, Writer string
	Written                time.Time
	// Registered decides which start dates list the article. If it is zero, all do.
	Registered time.Time
	// JSON, if set, is sent as the row, unchecked.
	JSON string
}

// Publish adds an invented article, numbered one above the highest so far, and returns it.
func (s *Site) Publish(at time.Time) Article {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.lastNumber++
	article := Invent(s.lastNumber, at)
	s.articles = append(s.articles, article)
	return article
}

// Add adds an article as it is given. It may reuse a number, or repeat a row exactly.
func (s *Site) Add(article Article) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.lastNumber = max(s.lastNumber, article.Number)
	s.articles = append(s.articles, article)
}

// Edit changes every article with that number, and panics if there is none. An archived article
// stays on the day where it was. change runs under the site's lock, so it must not call the site.
func (s *Site) Edit(number int64, change func(*Article)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	found := false
	for i := range s.articles {
		if s.articles[i].Number == number {
			change(&s.articles[i])
			found = true
		}
	}
	for _, a := range s.archives {
		if a.holds(number) {
			article, ok := s.edited[number]
			if !ok {
				article = Invent(number, a.timeOf(number))
			}
			change(&article)
			s.edited[number], found = article, true
		}
	}
	if !found {
		panic(fmt.Sprintf("newsbox: no article %d", number))
	}
}

// Articles returns those of Publish and Add, in the order in which they came.
func (s *Site) Articles() []Article {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.articles)
}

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
