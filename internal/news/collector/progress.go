package collector

import (
	"fmt"
	"slices"

	"github.com/pabal-dev/pabal/internal/news/safetydata"
)

// maxPages bounds a pass over a source that claims a huge count and gives tiny pages.
const maxPages = 10_000

// progress is how far a sweep has come, stored as JSON in the column reading. Rows come in no stable order, so having
// read every page proves nothing: only distinct rows are counted against the source's total.
//
// A pass reads all pages once. Within it, a round tries each page that is not stored yet.
type progress struct {
	// Total is the largest count that any page gave; Distinct is over all passes.
	Total    int `json:"total"`
	Distinct int `json:"distinct"`
	// Passes counts the finished passes.
	Passes int `json:"passes"`
	// LastFull is how many distinct rows the previous pass saw, if it got Total rows; else 0.
	LastFull int `json:"lastFull"`
	// SuspectedPageCap is the length of a suspiciously short first page; see suspectsPageCap.
	SuspectedPageCap int  `json:"doubtedCap"`
	Pass             pass `json:"pass"`
}

type pass struct {
	// PageSize is 0 until the first page is stored.
	PageSize int   `json:"pageSize"`
	Done     []int `json:"done"`
	Failed   []int `json:"failed"`
	// Error is that of the latest page to fail.
	Error string `json:"error"`
	// Rounds counts the finished rounds.
	Rounds int `json:"rounds"`
	// Extra counts pages beyond those that Total implies. Overflows means that there may be one more.
	Extra     int  `json:"extra"`
	Overflows bool `json:"overflows"`

	Rows     int `json:"rows"`
	Distinct int `json:"distinct"`
	// Fresh rows were new to the sweep; Again ones were also in the previous pass.
	Fresh int `json:"fresh"`
	Again int `json:"again"`
}

// rowCounts counts a page's distinct rows that this pass had not seen.
type rowCounts struct {
	distinct, fresh, again int
}

// add counts a row that was last seen in lastPass (0 for never), and reports whether it is new to this pass.
func (s *rowCounts) add(lastPass, thisPass int) bool {
	switch lastPass {
	case thisPass:
		return false
	case 0:
		s.fresh++
	case thisPass - 1:
		s.again++
	}
	s.distinct++
	return true
}

func (r *progress) passNumber() int { return r.Passes + 1 }

func (r *progress) pages() int {
	if r.Pass.PageSize == 0 {
		return 1
	}
	return min(max((r.Total+r.Pass.PageSize-1)/r.Pass.PageSize, 1)+r.Pass.Extra, maxPages)
}

// noteRows records some stored rows of a page, with the count that it gave.
func (r *progress) noteRows(totalCount int, seen rowCounts) {
	p := &r.Pass
	r.Total, r.Distinct = max(r.Total, totalCount), r.Distinct+seen.fresh
	p.Distinct, p.Fresh, p.Again = p.Distinct+seen.distinct, p.Fresh+seen.fresh, p.Again+seen.again
}

// notePage records a page whose rows are all stored, and how many of them were new to the pass. The first page's length
// becomes the page size, which is right for a server that caps its pages, however it computes offsets.
func (r *progress) notePage(number, rows, distinct int) {
	p := &r.Pass
	if number == 1 {
		p.PageSize = min(max(rows, 1), safetydata.MaxPageSize)
	}
	p.Done, p.Rows = append(p.Done, number), p.Rows+rows
	if number == r.pages() {
		p.Overflows = rows >= p.PageSize && (p.Extra == 0 || distinct > 0)
	}
}

func (r *progress) noteFailure(number int, message string) {
	r.Pass.Failed, r.Pass.Error = append(r.Pass.Failed, number), message
}

// complete reports whether nothing can be missing. The last two cases are a source that itself
// repeats rows, and whose count can never be reached.
func (r *progress) complete() bool {
	p := &r.Pass
	return len(p.Done) > 0 && (r.Distinct >= r.Total ||
		(len(p.Done) == 1 && p.Rows >= r.Total) ||
		(r.passIsFull() && !p.Overflows && p.Distinct == r.LastFull && p.Again == r.LastFull))
}

// passIsFull reports whether the pass got exactly Total rows. More than that, with some still unseen, means that the
// server is sending the same pages again, not that its result has duplicates.
func (r *progress) passIsFull() bool { return len(r.Pass.Done) >= r.pages() && r.Pass.Rows == r.Total }

// next moves on, to another round or pass if need be, and returns the pages to fetch. It
// returns none when the sweep is over.
func (r *progress) next(rounds, maxPasses int) []int {
	p := &r.Pass
	if r.complete() {
		return nil
	}
	if r.suspectsPageCap() && r.passNumber() < maxPasses {
		r.SuspectedPageCap, r.Passes, r.Pass = p.PageSize, r.Passes+1, pass{}
	}
	if untried := r.untried(); len(untried) > 0 {
		return untried
	}
	switch {
	case len(p.Failed) > 0:
		if p.Rounds+1 >= rounds {
			return nil
		}
		p.Rounds, p.Failed = p.Rounds+1, nil
	case p.Overflows && r.pages() < maxPages:
		// Repeated rows may have pushed others past the last page.
		p.Extra, p.Overflows = p.Extra+1, false
	case r.passNumber() < maxPasses && (p.Fresh > 0 || (r.passIsFull() && r.LastFull == 0)):
		if r.LastFull = 0; r.passIsFull() {
			r.LastFull = p.Distinct
		}
		r.Passes, r.Pass = r.Passes+1, pass{}
	default:
		return nil
	}
	return r.untried()
}

// suspectsPageCap reports a first page so short that paging by it would cost much of a day's quota. The page is then fetched
// again, and its length is accepted if it is the same.
func (r *progress) suspectsPageCap() bool {
	return len(r.Pass.Done) == 1 && r.Pass.PageSize < 100 && r.pages() > 50 && r.Pass.PageSize != r.SuspectedPageCap
}

func (r *progress) untried() (pages []int) {
	tried := slices.Sorted(slices.Values(slices.Concat(r.Pass.Done, r.Pass.Failed)))
	for page := 1; page <= r.pages(); page++ {
		if _, found := slices.BinarySearch(tried, page); !found {
			pages = append(pages, page)
		}
	}
	return pages
}

func (r *progress) failedPages() []int {
	if r.complete() {
		return []int{}
	}
	return append([]int{}, slices.Sorted(slices.Values(r.Pass.Failed))...)
}

func (r *progress) verdict() (status RunStatus, message string) {
	switch {
	case r.complete() && r.Distinct < r.Total:
		return RunSuccess, fmt.Sprintf("the source repeats rows: %d of the %d that it counts are distinct",
			r.Distinct, r.Total)
	case r.complete():
		return RunSuccess, ""
	case len(r.Pass.Failed) > 0:
		return RunFailed, fmt.Sprintf("incomplete: pages %v failed in every round: %s", r.failedPages(), r.Pass.Error)
	}
	return RunPartial, fmt.Sprintf("incomplete: %d passes saw %d distinct rows of the %d that the source counts",
		r.passNumber(), r.Distinct, r.Total)
}
