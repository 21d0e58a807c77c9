package newsbox

import (
	"fmt"
	"slices"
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
