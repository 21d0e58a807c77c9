package console

import (
	"cmp"
	"context"
	"net/http"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/ops"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/dates"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

const (
	pageSize      = 25
	maxPageNumber = 1_000_000
	// countAhead is how many rows past the page are counted. Counting all would scan the table.
	countAhead    = 10_000
	maxWordsRunes = 200
)

// Visit is one request. A template reaches it as $.
type Visit struct {
	w http.ResponseWriter
	r *http.Request
	*language
	site  *site
	Theme string
	// Scope is "" until the visitor has signed in.
	Scope token.Scope
	// Proof is the CSRF token, which goes into every form.
	Proof string
	// Actor names the visitor's token or account, for a record of who did something.
	Actor string
	// Member is zero unless the visitor is one of a section's Staff.
	Member Member

	// Account is who visits a Site, as its Identify found. It is nil in the console.
	Account Account

	// browser is the secret behind Proof on a Site.
	browser string
	// document is shared by the copies of a visit that draw its page.
	document *Document
	// forwarded means that a peer's console has authenticated the visitor, and sent this request on their behalf.
	forwarded bool
	// peerStatuses is nil until the peers have been asked.
	peerStatuses []ops.PeerStatus
	// paramErr is the error of the first parameter that could not be read.
	paramErr error
	// status is the page's HTTP status. A part with refused filters changes it.
	status int
	// Each of these is nil unless the page is drawn to show that refusal.
	refusedForm    *refusedForm
	refusedFilters *refusedFilters
}

// Context returns the request's context.
func (v *Visit) Context() context.Context { return v.r.Context() }

// Request returns the request, for what the other methods do not read.
func (v *Visit) Request() *http.Request { return v.r }

// Writer returns where to write an answer that is not a page.
func (v *Visit) Writer() http.ResponseWriter { return v.w }

// Admin reports whether the visitor may change what they can see.
func (v *Visit) Admin() bool { return v.Operator() || v.Scope == staffScope }

// Query returns a parameter of the address.
func (v *Visit) Query(name string) string { return strings.TrimSpace(v.r.URL.Query().Get(name)) }

// Queries returns a parameter's value, and those of the tick boxes that have its name and then [].
func (v *Visit) Queries(name string) []string {
	return append(v.r.URL.Query()[name], v.r.URL.Query()[name+"[]"]...)
}

// Origin is the server's address as the browser of a form knows it, or "" if it does not say.
func (v *Visit) Origin() string {
	page, err := url.Parse(v.r.Referer())
	if err != nil || page.Host == "" {
		return ""
	}
	return page.Scheme + "://" + page.Host
}

// Posted returns a field of the form that was sent.
func (v *Visit) Posted(name string) string { return text.Clean(v.r.PostFormValue(name)) }

// PostedNumber returns a field that is a whole number, with or without thousands separators.
func (v *Visit) PostedNumber(name string) (int64, error) {
	typed := strings.TrimSpace(strings.TrimSuffix(strings.TrimLeft(strings.TrimSpace(v.Posted(name)), "₩￦"), "원"))
	number, err := strconv.ParseInt(strings.ReplaceAll(typed, ",", ""), 10, 64)
	if err != nil || !wholeNumber.MatchString(typed) {
		return 0, apperr.InvalidField(name, "NOT_A_WHOLE_NUMBER", "must be a whole number")
	}
	return number, nil
}

// PostedCount is PostedNumber for an amount or a quantity, which is at least 1.
func (v *Visit) PostedCount(name string) (int64, error) {
	number, err := v.PostedNumber(name)
	if err == nil && number < 1 {
		return 0, apperr.InvalidField(name, "NOT_A_COUNT", "must be 1 or more")
	}
	return number, err
}

var wholeNumber = regexp.MustCompile(`^[+-]?(\d+|\d{1,3}(,\d{3})+)$`)

func (v *Visit) noteParamErr(err error) { v.paramErr = cmp.Or(v.paramErr, err) }

// Words returns what was typed into the search box.
func (v *Visit) Words() string {
	words := text.Name(v.Query("q"))
	if utf8.RuneCountInString(words) > maxWordsRunes {
		v.noteParamErr(apperr.InvalidField("q", "TOO_MANY_CHARACTERS", "is over the limit of %d characters", maxWordsRunes))
		return ""
	}
	return words
}

// Number returns a parameter that is a positive number, or 0 if it is absent.
func (v *Visit) Number(name string) int64 {
	number, err := strconv.ParseInt(cmp.Or(v.Query(name), "0"), 10, 64)
	if err != nil || number < 0 {
		v.noteParamErr(apperr.InvalidField(name, "NOT_A_NUMBER", "must be a number"))
		return 0
	}
	return number
}

// PathID returns the {id} in the path.
func (v *Visit) PathID() string { return v.r.PathValue("id") }

// ID returns the {id} in the path as a number, or else 0, which matches no row.
func (v *Visit) ID() int64 {
	id, _ := strconv.ParseInt(v.PathID(), 10, 64)
	return id
}

// Since returns the start of the day that the parameter since gives, or the zero time.
func (v *Visit) Since() time.Time {
	if v.Query("since") == "" {
		return time.Time{}
	}
	since, err := dates.ParseSince(v.Query("since"), v.now(), v.zone)
	if err != nil {
		v.noteParamErr(apperr.InField("since", err))
	}
	return since.UTC()
}

// Paging reads the parameter page, which counts from 1.
func (v *Visit) Paging() db.Paging {
	page := min(max(v.Number("page"), 1), maxPageNumber)
	ahead := int64(countAhead)
	if v.Query("q") != "" {
		ahead /= 20 // a search reads many rows for each that it counts
	}
	return db.Paging{Page: int(page - 1), Size: pageSize, CountUpTo: (page-1)*pageSize + ahead}
}

// Map returns one value of each row.
func Map[T, U any](rows []T, of func(T) U) []U {
	values := make([]U, len(rows))
	for i, row := range rows {
		values[i] = of(row)
	}
	return values
}
