package newsbox

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"strconv"
	"time"
)

// listing is one page of a result.
type listing[R any] struct {
	form[R]
	page, size, total int
	rows              []entry[R]
}

// entry is a row of a listing. Inventing its text is left until the site's lock is released.
type entry[R any] struct {
	row R
	// toInvent is the number of a row that is yet to be invented, or else 0.
	toInvent int64
	at       time.Time
}

// list orders a result as the archives, then the other rows, each in the order of adding.
func (s *DataSet[R]) list(from time.Time, page, size int) listing[R] {
	s.mu.Lock()
	defer s.mu.Unlock()
	l := listing[R]{form: s.form, page: page, size: min(size, maxPageSize)}
	if s.switches.pageCap > 0 {
		l.size = min(l.size, s.switches.pageCap)
	}

	var archives []archive
	for _, a := range s.archives {
		a = a.since(from)
		archives = append(archives, a)
		l.total += a.size()
	}
	var others []*R
	for i := range s.rows {
		if _, at := s.identify(&s.rows[i]); at.IsZero() || !at.Before(from) {
			others = append(others, &s.rows[i])
		}
	}
	l.total += len(others)

	positions := s.positions(l)
	l.rows = make([]entry[R], len(positions))
	for i, position := range positions {
		l.rows[i] = s.entryAt(position, archives, others)
	}
	return l
}

// positions returns the places in the whole result of the rows of l's page.
func (s *DataSet[R]) positions(l listing[R]) []int {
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

func (s *DataSet[R]) entryAt(position int, archives []archive, others []*R) entry[R] {
	for _, a := range archives {
		if position >= a.size() {
			position -= a.size()
			continue
		}
		number := a.first + int64(position)
		if row, ok := s.edited[number]; ok {
			return entry[R]{row: row}
		}
		return entry[R]{toInvent: number, at: a.timeOf(number)}
	}
	return entry[R]{row: *others[position]}
}

const (
	typeJSON = "application/json;charset=UTF-8"
	typeXML  = "application/xml;charset=UTF-8"
	typeHTML = "text/html;charset=UTF-8"

	successHeader = `{"header":{"resultMsg":"NORMAL SERVICE","resultCode":"00","errorMsg":null},`
)

// encode does without encoding/json, whose cost would show in a benchmark of the collector.
func (l listing[R]) encode() []byte {
	const roomPerRow = 1800
	b := make([]byte, 0, (1+len(l.rows))*roomPerRow)
	b = fmt.Appendf(b, successHeader+`"numOfRows":%d,"pageNo":%d,"totalCount":%d,"body":`, l.size, l.page, l.total)
	if len(l.rows) == 0 {
		return append(b, "null}"...)
	}
	separator := byte('[')
	for _, e := range l.rows {
		if e.toInvent != 0 {
			e.row = l.invent(e.toInvent, e.at)
		}
		b = l.appendRow(append(b, separator), e.row)
		separator = ','
	}
	return append(b, "]}"...)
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
