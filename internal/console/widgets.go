package console

import (
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

// Listing is one page of a list, with links to the others.
type Listing[T any] struct {
	Rows  []T
	pager pager
}

// listInMemory pages the rows that describe keeps, and in whose text the search finds every word.
func listInMemory[T any](v *Visit, rows []T, describe func(T) (searched string, keep bool)) Listing[T] {
	words := strings.Fields(text.Fold(v.Words()))
	return ListOf(v, db.PageOf(slices.DeleteFunc(rows, func(row T) bool {
		searched, keep := describe(row)
		lacks := func(word string) bool { return !strings.Contains(text.Fold(searched), word) }
		return !keep || slices.ContainsFunc(words, lacks)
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
	if v.refusedFilters != nil { // unfiltered rows would look like matches
		return Listing[T]{}
	}
	before := int64(page.Page) * int64(page.Size)
	p := pager{From: before + 1, To: before + int64(len(page.Content)), Total: page.TotalElements}
	p.AtLeast = p.Total == v.Paging().CountUpTo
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

func (v *Visit) addressWith(query url.Values) string {
	maps.DeleteFunc(query, func(_ string, values []string) bool { return values[0] == "" })
	return (&url.URL{Path: v.r.URL.Path, RawPath: v.r.URL.RawPath, RawQuery: query.Encode()}).String()
}

// With returns this page's address with one parameter changed.
func (v *Visit) With(name, value string) string {
	query := v.r.URL.Query()
	query.Set(name, value)
	return v.addressWith(query)
}

// InDatabase returns an address of the console that stays with the database that was chosen.
func (v *Visit) InDatabase(path string) string {
	if peer := v.Query("peer"); peer != "" {
		return v.site.path + path + "?peer=" + url.QueryEscape(peer)
	}
	return v.site.path + path
}

// field is one input of a list's filters.
type field struct {
	Name, Label, Value string
	Options            []Option
	Refused            bool
}

// Option is one line of a drop-down, or one suggestion of a Picker.
type Option struct{ Value, Text string }

func namesAsOptions(names []string) []Option {
	return Map(names, func(name string) Option { return Option{name, name} })
}

// Either returns a filter whose options are given as a value and its text in turn.
func (v *Visit) Either(name, label string, valuesAndTexts ...string) field {
	var options []Option
	for pair := range slices.Chunk(valuesAndTexts, 2) {
		options = append(options, Option{pair[0], pair[1]})
	}
	return v.Among(name, label, options)
}

// Field returns a filter with the value that it has now. Its options, if any, are statuses or kinds.
func (v *Visit) Field(name, label string, codes ...string) field {
	return v.Among(name, label, Map(codes, func(code string) Option { return Option{code, v.wordFor(code)} }))
}

// Among is Field for options with names of their own. A value that is not among them is added.
func (v *Visit) Among(name, label string, options []Option) field {
	f := field{Name: name, Label: label, Value: v.Query(name), Options: options}
	if v.refusedFilters != nil {
		f.Refused = slices.ContainsFunc(v.refusedFilters.faults, func(found fieldFault) bool { return found.Name == name })
	}
	if f.Value != "" && !slices.ContainsFunc(options, func(o Option) bool { return o.Value == f.Value }) {
		f.Options = append(slices.Clip(options), Option{f.Value, f.Value})
	}
	return f
}

// button is a form of one button. A visitor who may only read gets none.
type button struct {
	Shown                bool
	URL, Text, Proof     string
	Question, Name, Sent string
	ReturnTo             string
}

// Button returns a button that posts to a path of the site.
func (v *Visit) Button(path, text string) button {
	shown := v.Admin() || v.Account != nil
	return button{Shown: shown, URL: v.InDatabase(path), Text: text, Proof: v.Proof, ReturnTo: v.ReturnTo()}
}

// Asking has the visitor confirm first.
func (b button) Asking(question string) button {
	b.Question = question
	return b
}

// Sending adds one value to the form.
func (b button) Sending(name, value string) button {
	b.Name, b.Sent = name, value
	return b
}

// exportButtons send the form of a list's filters to its export, so the file holds what the form says now.
type exportButtons struct {
	URL, Name string
	Formats   []Option
}

// Exports returns the buttons that download all of a list. They belong in its form after the
// template "apply", since Enter presses a form's first button.
func (v *Visit) Exports(name string) exportButtons {
	formats := []Option{{string(sheet.XLSX), "Excel"}, {string(sheet.CSV), "CSV"}, {string(sheet.JSONL), "JSON Lines"}}
	return exportButtons{URL: v.site.path + "exports/" + name, Formats: formats}
}

// Named tells a list's further exports from its first.
func (b exportButtons) Named(name string) exportButtons {
	b.Name = name
	return b
}
