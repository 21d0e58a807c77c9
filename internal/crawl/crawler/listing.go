package crawler

import (
	"fmt"

	"github.com/pabal-dev/pabal/internal/crawl/catalog"
)

// maxPagesInPass bounds a pass over a site that claims a huge count and gives tiny pages.
const maxPagesInPass = 10_000

type listPage struct {
	number, size int
}

func (p listPage) offset() int { return p.number * p.size }

// listing is what a run knows of its reading of the seller's list. The list has no end marker
// and moves while it is read, so it is believed whole only when the distinct items reach the count
// and the last page had room for more.
//
// A reading takes as many passes as it needs to be whole. A pass reads the list from page 0 at one
// size. A round is the pages that were queued together.
type listing struct {
	// Open and Failed count the run's META and MINI_SHOP tasks.
	Open   int `json:"open"`
	Failed int `json:"failed"`

	// Count is the largest that any page gave.
	Count      int  `json:"count"`
	CountMoved bool `json:"countMoved"`
	// Seen counts the run's distinct item numbers, and Priced those that came readable and with a price.
	Seen   int `json:"seen"`
	Priced int `json:"priced"`
	// Nameless is the most rows of one pass whose item number could not be read.
	Nameless int `json:"nameless"`
	// Malformed counts the items that never came readable, and Foreign those that turned out to be another seller's.
	Malformed int `json:"malformed"`
	Foreign   int `json:"foreign"`
	catalog.Tally

	// Known is how many listed products the seller had when the run began.
	Known int `json:"known"`
	// Doubted says that the list lacks all of them or very many, which Missing counts, for the first time.
	Doubted bool `json:"doubted"`
	Missing int  `json:"missing"`
	// WrongLogin says that a new or changed login has shown nothing to be the shop's.
	WrongLogin bool `json:"wrongLogin"`

	// Rereading says that this is the second reading, and Distinct counts the items of this one alone.
	Rereading bool `json:"rereading"`
	Distinct  int  `json:"distinct"`

	// Pass is 0 until META is in, and stays so in a run that retries one page.
	Pass           int `json:"pass"`
	PageSize       int `json:"pageSize"`
	Pages          int `json:"pages"`
	LongestPage    int `json:"longestPage"`
	NamelessInPass int `json:"namelessInPass"`
	BeforePass     int `json:"beforePass"`
	BeforeRound    int `json:"beforeRound"`
	// LastRows is how many rows the pass's furthest page had, and Extent the place in the list of its last row.
	LastRows int `json:"lastRows"`
	Extent   int `json:"extent"`
}

// begin takes META's count and returns the first pass.
func (l *listing) begin(count, pageSize int) []listPage {
	l.Count = count
	return l.newPass(pageSize)
}

// needsRereading reports whether a whole reading may still have missed an item. If one leaves a
// page that has been read and another joins further on, a third slides past under a steady count.
// And a single page may be all that the site gives at once, and all that it counts.
func (l *listing) needsRereading() bool { return l.LongestPage > 0 && !l.Rereading }

// reread returns the first pass of the second reading. A single page is asked for at its own length,
// so that it comes full and the next one is read too.
func (l *listing) reread() []listPage {
	l.Rereading, l.Distinct, l.Pass = true, 0, 0
	if l.Pages == 1 {
		return l.newPass(l.LongestPage)
	}
	return l.newPass(l.PageSize)
}

func (l *listing) newPass(size int) []listPage {
	l.Pass++
	l.PageSize, l.Pages, l.LongestPage, l.NamelessInPass, l.BeforePass = size, 0, 0, 0, l.Distinct
	l.LastRows, l.Extent = 0, 0
	return l.newRound(min((l.Count+size-1)/size, maxPagesInPass))
}

func (l *listing) newRound(length int) []listPage {
	pages := make([]listPage, length)
	for i := range pages {
		pages[i] = listPage{number: l.Pages + i, size: l.PageSize}
	}
	l.Pages, l.BeforeRound = l.Pages+length, l.Distinct
	return pages
}

// notePage takes in one page: the count it gave, its rows, how many of their numbers were new
// to this reading, and how many were unreadable.
func (l *listing) notePage(page listPage, count, rows, fresh, nameless int) {
	if page.number == l.Pages-1 {
		l.LastRows = rows
	}
	if rows > 0 {
		l.Extent = max(l.Extent, page.offset()+rows)
	}
	l.CountMoved = l.CountMoved || (l.Pass > 0 && count != l.Count)
	l.Count = max(l.Count, count)
	l.LongestPage = max(l.LongestPage, rows)
	l.Distinct += fresh
	l.NamelessInPass += nameless
	l.Nameless = max(l.Nameless, l.NamelessInPass)
}

// more returns what to read once a round is in: nothing if the list is whole, or if reading on
// has stopped bringing anything new.
func (l *listing) more(maxPasses int) []listPage {
	passFoundMore := l.Distinct > l.BeforePass
	nextPageMayHelp := l.Distinct > l.BeforeRound && l.Pages < maxPagesInPass
	switch {
	case l.Pass == 0 || l.Failed > 0:
		return nil
	case l.Distinct > l.Count && nextPageMayHelp:
		// The count is too low, so it does not say where the list ends.
		return l.newRound(1)
	case l.Distinct+l.NamelessInPass >= l.Count && l.lastPageFull() && nextPageMayHelp:
		// A count that is capped at a round number ends where a page ends, and the list may go on.
		return l.newRound(1)
	case l.Distinct+l.NamelessInPass >= l.Count:
		return nil
	case passFoundMore && l.LongestPage < min(l.PageSize, l.Count):
		// The site caps its pages. Asking for the cap is right however it counts its offsets.
		return l.newPass(l.LongestPage)
	case nextPageMayHelp:
		// Repeated rows have pushed others past the last page.
		return l.newRound(1)
	case l.Pass < maxPasses && (passFoundMore || l.Pass == 1):
		// Rows moved between pages while they were read.
		return l.newPass(l.PageSize)
	}
	return nil
}

// lastPageFull reports whether the furthest page was as long as was asked for, or as the site makes its pages.
func (l *listing) lastPageFull() bool {
	return l.LastRows > 0 && (l.LastRows >= l.PageSize || (l.Pages > 1 && l.LastRows >= l.LongestPage))
}

// pagesProveEnd reports whether the list is whole whatever it counts: full pages of the size that was asked
// for, with no gap or repeat, ran out.
func (l *listing) pagesProveEnd() bool {
	return l.Pass == 1 && l.LongestPage == l.PageSize && l.Extent == l.Distinct && l.LastRows == 0
}

func (l *listing) short() bool { return l.Pass > 0 && l.Distinct < l.Count }

// provesAbsence reports whether an item that was not seen is certainly not listed.
func (l *listing) provesAbsence() bool { return l.Pass > 0 && l.flaw() == "" }

// flaw says why the listing proves no absence, or returns "".
func (l *listing) flaw() string {
	switch {
	case l.Failed > 0:
		return "a page of the list failed"
	case l.short():
		return fmt.Sprintf("the list gave %d distinct items of the %d that it counts", l.Distinct, l.Count)
	case l.Nameless > 0:
		return "an item's number was unreadable"
	case l.CountMoved:
		return "the shop's count changed while the list was read"
	case l.Pass > 0 && l.Distinct > l.Count && !l.pagesProveEnd():
		return fmt.Sprintf("the list gave %d distinct items, more than the %d that it counts", l.Distinct, l.Count)
	case l.Doubted && l.Count == 0:
		return "the shop suddenly lists nothing, which is believed only if the next run agrees"
	case l.Doubted:
		return fmt.Sprintf("the shop suddenly lacks %d of its %d items, which is believed only if the next run agrees", l.Missing, l.Known)
	}
	return ""
}

// unreadable says that most of the list gave no price, as when the site changes its format, or returns "".
func (l *listing) unreadable() string {
	listed := l.Seen + l.Nameless
	if bad := listed - l.Priced; bad >= 2 && 2*bad > listed {
		return fmt.Sprintf("%d of %d listed items were malformed or had no price, so the site's format may have changed", bad, listed)
	}
	return ""
}

// mostlyRejected says that most of the listed items were set aside, or returns "".
func (l *listing) mostlyRejected() string {
	if listed, rejected := l.Seen+l.Nameless, l.Nameless+l.Malformed+l.Foreign; 2*rejected > listed && listed > 0 {
		return fmt.Sprintf("%d of %d listed items were rejected", rejected, listed)
	}
	return ""
}

// loginDoubt says why the login may be wrong, or returns "".
func (l *listing) loginDoubt() string {
	switch {
	case !l.WrongLogin:
		return ""
	case l.Count == 0:
		return "the login may be wrong, as it lists nothing"
	}
	return "the login may be wrong, as it lists none of the products of the one before it"
}
