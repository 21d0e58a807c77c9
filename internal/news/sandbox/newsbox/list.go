package newsbox

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"strconv"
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

const (
	typeJSON = "application/json;charset=UTF-8"
	typeXML  = "application/xml;charset=UTF-8"
	typeHTML = "text/html;charset=UTF-8"

	successHeader = `{"header":{"resultMsg":"NORMAL SERVICE","resultCode":"00","errorMsg":null},`
)

// encode does without encoding/json, whose cost would show in a benchmark of the collector.
func (l listing) encode() []byte {
	const roomPerRow = 1800
	b := make([]byte, 0, (1+len(l.rows))*roomPerRow)
	b = fmt.Appendf(b, successHeader+`"numOfRows":%d,"pageNo":%d,"totalCount":%d,"body":`, l.size, l.page, l.total)
	if len(l.rows) == 0 {
		return append(b, "null}"...)
	}
	separator := byte('[')
	for _, row := range l.rows {
		b = appendRow(append(b, separator), row.article())
		separator = ','
	}
	return append(b, "]}"...)
}

func appendRow(b []byte, a Article) []byte {
	if a.JSON != "" {
		return append(b, a.JSON...)
	}
	b = strconv.AppendInt(append(b, `{"YNA_NO":`...), a.Number, 10)
	b = appendString(append(b, `,"YNA_TTL":`...), a.Title)
	b = appendString(append(b, `,"YNA_CN":`...), a.Content)
	b = appendString(append(b, `,"YNA_WRTR_NM":`...), a.Writer)
	b = appendTime(append(b, `,"YNA_YMD":`...), a.Written, `"2006-01-02 15:04:05"`)
	b = appendTime(append(b, `,"CRT_DT":`...), a.Registered, `"2006/01/02 15:04:05.000000000"`)
	return append(b, '}')
}

func appendTime(b []byte, t time.Time, layout string) []byte {
	if t.IsZero() {
		return append(b, "null"...)
	}
	return t.UTC().Add(koreanOffset).AppendFormat(b, layout)
}

// appendString escapes only what JSON requires, so that a test can send invalid UTF-8.
func appendString(b []byte, s string) []byte {
	b = append(b, '"')
	start := 0
	for i := range len(s) {
		c := s[i]
		if c >= ' ' && c != '"' && c != '\\' {
			continue
		}
		b, start = append(b, s[start:i]...), i+1
		switch {
		case c == '\n':
			b = append(b, `\n`...)
		case c < ' ':
			b = fmt.Appendf(b, `\u%04x`, c)
		default:
			b = append(b, '\\', c)
		}
	}
	return append(append(b, s[start:]...), '"')
}

func write(w http.ResponseWriter, status int, contentType string, body []byte) {
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	w.WriteHeader(status)
	_, _ = w.Write(body) // A client that has left needs no answer.
}
