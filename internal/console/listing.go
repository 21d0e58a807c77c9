package console

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

// Listing is one page of a list, with the way to the others.
type Listing[T any] struct {
	Rows  []T
	pager pager
}

// listInMemory pages the rows that describe keeps, and in whose text the search finds every word.
func listInMemory[T any](v *Visit, rows []T, describe func(T) (searched string, keep bool)) Listing[T] {
	words := strings.Fields(text.Fold(v.Words()))
	return ListOf(v, db.PageOf(slices.DeleteFunc(rows, func(row T) bool {
		searched, keep := describe(row)
		return !keep || slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text.Fold(searched), word) })
	}), v.Paging()))
}

// Pager returns the way to the other pages.
func (l Listing[T]) Pager() pager { return l.pager }

type pager struct {
	From, To, Total int64
	// AtLeast means that counting stopped at Total.
	AtLeast        bool
	Previous, Next string
}

// ListOf returns a page of rows, with its pager.
func ListOf[T any](v *Visit, page db.Page[T]) Listing[T] {
	if v.refusedFilters != nil { // rows would pass for those that match
		return Listing[T]{}
	}
	before := int64(page.Page) * int64(page.Size)
	p := pager{From: before + 1, To: before + int64(len(page.Content)), Total: page.TotalElements, AtLeast: page.TotalElements == v.Paging().CountUpTo}
	if !page.First {
		p.Previous = v.With("page", strconv.Itoa(page.Page))
	}
	if !page.Last {
		p.Next = v.With("page", strconv.Itoa(page.Page+2))
	}
	return Listing[T]{page.Content, p}
}

// Filtered reports whether a list has been narrowed, or paged.
func (v *Visit) Filtered() bool { return v.With("peer", "") != v.addressWith(nil) }

// Unfiltered returns the address of the whole list.
func (v *Visit) Unfiltered() string { return v.addressWith(url.Values{"peer": {v.Query("peer")}}) }

// Nothing returns what an empty list says. advice is for one that is empty with no filter.
func (v *Visit) Nothing(advice string) link {
	if v.refusedFilters != nil {
		return link{Text: v.Say("Nothing is listed until the filters are corrected."), URL: v.Unfiltered()}
	}
	if v.Filtered() {
		return link{Text: v.Say("Nothing matches."), URL: v.Unfiltered()}
	}
	return link{Text: advice}
}
