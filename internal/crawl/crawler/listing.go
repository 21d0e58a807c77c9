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

// listing is a run's progress through the seller's list. The list has no end marker and moves while it is read, so it
// counts as complete only when the distinct items reach the site's count and the last page is not full.
//
// A round is the pages that are queued together. A pass is the rounds that read the list from page 0 at one page size.
// A reading is as many passes as it takes to be complete.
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
	// Unnumbered is the most rows of one pass whose item number could not be read.
	Unnumbered int `json:"unnumbered"`
	// Malformed counts the items that never came readable, and Foreign those that turned out to be another seller's.
	Malformed int `json:"malformed"`
	Foreign   int `json:"foreign"`
	catalog.Tally

	// Known is how many listed products the seller had when the run began.
	Known int `json:"known"`
	// Unconfirmed means that all or very many of them, which Missing counts, are gone for the first time.
	Unconfirmed bool `json:"doubted"`
	Missing     int  `json:"missing"`
	// WrongLogin means that a new or changed login lists nothing that shows it to be the shop's.
	WrongLogin bool `json:"wrongLogin"`
	// ByAddress means that the seller has an address in place of a login.
	ByAddress bool `json:"byAddress,omitempty"`

	// Uncounted means that the list has no count, and ends with an empty page. Count is then what has been seen.
	Uncounted bool `json:"uncounted,omitempty"`
	// Endless means that such a list never gave its empty page.
	Endless bool `json:"endless,omitempty"`
	// Sitemaps is set for a shop that is read from its pages.
	Sitemaps *sitemapListing `json:"sitemaps,omitempty"`
	// Unqueued counts the requests that wait in crawl_fetches.
	Unqueued int `json:"unqueued,omitempty"`
	// Deferred counts the requests that were left to the next run, when that came due.
	Deferred int `json:"deferred,omitempty"`
	// PartlyStored holds, for each unfinished task of a page, the first attempt that has stored some of its items.
	PartlyStored map[int64]int `json:"partlyStored,omitempty"`

	// Rereading says that this is the second reading, and Distinct counts the items of this one alone.
	Rereading bool `json:"rereading"`
	Distinct  int  `json:"distinct"`

	// Pass is 0 until META is in, and stays so in a run that retries one page.
	Pass             int `json:"pass"`
	PageSize         int `json:"pageSize"`
	Pages            int `json:"pages"`
	LongestPage      int `json:"longestPage"`
	UnnumberedInPass int `json:"unnumberedInPass"`
	BeforePass       int `json:"beforePass"`
	BeforeRound      int `json:"beforeRound"`
	// LastRows is how many rows the pass's furthest page had, and Extent the place in the list of its last row.
	LastRows int `json:"lastRows"`
	Extent   int `json:"extent"`
}

// begin takes META's count and returns the first pass.
func (l *listing) begin(count, pageSize int) []listPage {
	l.Count = count
	return l.newPass(pageSize)
}

// needsRereading reports whether a complete reading may still have missed an item. If one item leaves a page that has
// been read and another joins a later page, a third slips between pages while the count stays the same. And a list of
// one page may have been cut, count and all, at the most that the site gives at once.
func (l *listing) needsRereading() bool { return l.LongestPage > 0 && !l.Rereading }

// reread returns the first pass of the second reading. A single page is asked for at its own length,
// so that it comes full and the next one is read too.
func (l *listing) reread() []listPage {
	l.Rereading, l.Distinct, l.Pass = true, 0, 0
	if l.Uncounted {
		l.Count = 0
	} else if l.Pages == 1 {
		return l.newPass(l.LongestPage)
	}
	return l.newPass(l.PageSize)
}

func (l *listing) newPass(size int) []listPage {
	l.Pass++
	l.PageSize, l.Pages, l.LongestPage, l.UnnumberedInPass, l.BeforePass = size, 0, 0, 0, l.Distinct
	l.LastRows, l.Extent = 0, 0
	if l.Uncounted {
		return l.newRound(1)
	}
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

// notePage records one page: the count it gave, its rows, and how many of their numbers were unreadable. Distinct
// must count its items already.
func (l *listing) notePage(page listPage, count, rows, unnumbered int) {
	if page.number == l.Pages-1 {
		l.LastRows = rows
	}
	if rows > 0 {
		l.Extent = max(l.Extent, page.offset()+rows)
	}
	switch {
	case l.Uncounted:
		l.Count = l.Distinct
	case count >= 0: // a page past the end may not say
		l.CountMoved = l.CountMoved || (l.Pass > 0 && count != l.Count)
		l.Count = max(l.Count, count)
	}
	l.LongestPage = max(l.LongestPage, rows)
	l.UnnumberedInPass += unnumbered
	l.Unnumbered = max(l.Unnumbered, l.UnnumberedInPass)
}

// more returns what to read once a round is in: nothing if the list is whole, or if reading on
// has stopped bringing anything new.
func (l *listing) more(maxPasses int) []listPage {
	passFoundMore := l.Distinct > l.BeforePass
	nextPageMayHelp := l.Distinct > l.BeforeRound && l.Pages < maxPagesInPass
	switch {
	case l.Pass == 0 || l.Failed > 0:
		return nil
	case l.Uncounted && l.LastRows > 0 && nextPageMayHelp:
		return l.newRound(1)
	case l.Uncounted:
		l.Endless = l.Endless || l.LastRows > 0
		return nil
	case l.Distinct > l.Count && nextPageMayHelp:
		// The count is too low, so it does not say where the list ends.
		return l.newRound(1)
	case l.Distinct+l.UnnumberedInPass >= l.Count && l.lastPageFull() && nextPageMayHelp:
		// A count that is capped at a round number ends where a page ends, and the list may go on.
		return l.newRound(1)
	case l.Distinct+l.UnnumberedInPass >= l.Count:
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

// pagesProveEnd reports whether the list is complete whatever its count says: full pages of the requested size, with no
// gap or repeat, were followed by an empty one.
func (l *listing) pagesProveEnd() bool {
	return l.Pass == 1 && l.LongestPage == l.PageSize && l.Extent == l.Distinct && l.LastRows == 0
}

func (l *listing) short() bool { return l.Pass > 0 && (l.Distinct < l.Count || l.Endless) }

// provesAbsence reports whether an item that was not seen is certainly not listed.
func (l *listing) provesAbsence() bool { return l.Pass > 0 && l.flaw() == "" }

// flaw says why the listing proves no absence, or returns "".
func (l *listing) flaw() string {
	switch {
	case l.Failed > 0 && l.Sitemaps == nil:
		return "a page of the list failed"
	case l.Endless:
		return fmt.Sprintf("the shop gives no more of its list after %d items", l.Distinct)
	case l.short():
		return fmt.Sprintf("the list gave %d distinct items of the %d that it counts", l.Distinct, l.Count)
	case l.Unnumbered > 0:
		return "an item's number was unreadable"
	case l.CountMoved:
		return "the shop's count changed while the list was read"
	case l.Pass > 0 && l.Distinct > l.Count && !l.pagesProveEnd():
		return fmt.Sprintf("the list gave %d distinct items, more than the %d that it counts", l.Distinct, l.Count)
	case l.Unconfirmed && l.Count == 0:
		return "the shop suddenly lists nothing, which is believed only if the next run agrees"
	case l.Unconfirmed:
		return fmt.Sprintf("the shop suddenly lacks %d of its %d items, which is believed only if the next run agrees",
			l.Missing, l.Known)
	}
	return ""
}

// unreadable returns a message if most of the list gave no price, as when the site changes its format, and else "".
func (l *listing) unreadable() string {
	listed := l.Seen + l.Unnumbered
	if bad := listed - l.Priced; bad >= 2 && 2*bad > listed {
		return fmt.Sprintf("%d of %d listed items were malformed or had no price, so the site's format may have changed",
			bad, listed)
	}
	return ""
}

// mostlyRejected returns a message if most of the listed items were rejected, and else "".
func (l *listing) mostlyRejected() string {
	if listed, rejected := l.Seen+l.Unnumbered, l.Unnumbered+l.Malformed+l.Foreign; 2*rejected > listed && listed > 0 {
		return fmt.Sprintf("%d of %d listed items were rejected", rejected, listed)
	}
	return ""
}

// loginWarning says why the login may be wrong, or returns "".
func (l *listing) loginWarning() string {
	switch {
	case !l.WrongLogin:
		return ""
	case l.Count == 0:
		return "the " + l.typed() + " may be wrong, as it lists nothing"
	}
	return "the " + l.typed() + " may be wrong, as it lists none of the products of the one before it"
}

func (l *listing) typed() string {
	if l.ByAddress {
		return "address"
	}
	return "login"
}
