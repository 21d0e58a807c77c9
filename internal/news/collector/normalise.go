package collector

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/news/regions"
	"github.com/pabal-dev/pabal/internal/news/safetydata"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

const (
	// maxArticleBytes lets the event of an update, which holds two texts, stay under the bus's 1 MiB.
	maxArticleBytes = 500 << 10
	maxRawBytes     = 64 << 10
)

// sourceRow is a valid row of the API.
type sourceRow struct {
	number, title, content  string
	day                     Day
	writtenAt, registeredAt time.Time
	// ifNew is what to store if no article has this number yet. draftAsNew sets it.
	ifNew *addition
}

// key is what makes rows distinct, and stays the same when an article is corrected.
func (r sourceRow) key() string { return r.number + " " + string(r.day) }

// Reject is an invalid row, set aside once however many sweeps meet it.
type Reject struct {
	ID        int64     `json:"rejectedId"`
	DataSet   DataSet   `json:"dataSet" enum:"ARTICLES,TEXTS"`
	OriginID  *string   `json:"originId"`
	Reason    string    `json:"reason"`
	Raw       string    `json:"raw" doc:"The row as it came, up to 64 KiB. Of an invalid text, only its outline."`
	RunID     string    `json:"runId" doc:"The run that met it first."`
	CreatedAt time.Time `json:"createdAt"`

	digest string
}

// sortedPage is a page's distinct rows, in an order that does not depend on the source's.
type sortedPage struct {
	totalCount, length int
	// A page has either valid articles or valid texts.
	valid   []sourceRow
	texts   []textRow
	rejects []Reject
	// withheld are the keys of the notices of missing persons.
	withheld []string
}

// sortPage splits a page into valid and rejected rows. It redacts the latter, which may echo our request and its key.
func sortPage(page safetydata.Page, redact func(safetydata.Row) safetydata.Row) sortedPage {
	sorted := sortedPage{totalCount: page.TotalCount, length: len(page.Rows)}
	for _, raw := range page.Rows {
		if row, err := normalise(raw); err == nil {
			sorted.valid = append(sorted.valid, row)
		} else {
			raw = redact(raw)
			_, reason := normalise(raw) // again, since the reason quotes the row
			sorted.rejects = append(sorted.rejects, newReject(raw, cmp.Or(reason, err)))
		}
	}
	// Of the rows with one key, the one registered last is kept.
	slices.SortFunc(sorted.valid, func(a, b sourceRow) int {
		if byKey := cmp.Or(cmp.Compare(a.day, b.day), cmp.Compare(a.number, b.number)); byKey != 0 {
			return byKey
		}
		return cmp.Or(b.registeredAt.Compare(a.registeredAt),
			cmp.Compare(a.title, b.title), cmp.Compare(a.content, b.content))
	})
	sameKey := func(a, b sourceRow) bool { return a.number == b.number && a.day == b.day }
	sorted.valid = slices.CompactFunc(sorted.valid, sameKey)
	sorted.rejects = distinctRejects(sorted.rejects)
	return sorted
}

func distinctRejects(all []Reject) []Reject {
	slices.SortFunc(all, func(a, b Reject) int { return cmp.Compare(a.digest, b.digest) })
	return slices.CompactFunc(all, func(a, b Reject) bool { return a.digest == b.digest })
}

func (p sortedPage) keys() []string {
	return slices.Concat(listOf(p.valid, sourceRow.key), listOf(p.texts, textRow.key), p.withheld,
		listOf(p.rejects, func(r Reject) string { return r.digest }))
}

// A number has no hyphen, so it cannot collide with the NUMBER-YYYYMMDD id of a reused number.
var articleNumber = regexp.MustCompile(`^\w{1,40}$`)

// normalise validates and converts a row of the API. Text is kept as sent, except for NULs.
func normalise(raw safetydata.Row) (sourceRow, error) {
	number := strings.TrimSpace(text.Clean(raw.Number))
	row := sourceRow{number: number, title: text.Clean(raw.Title), content: text.Clean(raw.Content)}
	written, dated := parseTime(raw.Written)
	switch {
	case raw.Unreadable != "":
		return sourceRow{}, errors.New(raw.Unreadable)
	case !articleNumber.MatchString(number):
		return sourceRow{}, fmt.Errorf("YNA_NO %.50q is not an article number", raw.Number)
	case !dated:
		return sourceRow{}, fmt.Errorf("YNA_YMD %.50q is not a date and time", raw.Written)
	case isBlank(row.title):
		return sourceRow{}, errors.New("the title (YNA_TTL) is blank")
	case isBlank(row.content):
		return sourceRow{}, errors.New("the content (YNA_CN) is blank")
	case isTooLarge(row):
		return sourceRow{}, errors.New("the text is over the limit of 500 KiB")
	}
	row.writtenAt, row.registeredAt, row.day = written, written, dayOf(written)
	if registered, known := parseTime(raw.Registered); known {
		row.registeredAt = registered
	}
	return row, nil
}

// parseTime reads a Korean time in the layouts that the source uses, and in similar ones.
func parseTime(sent string) (time.Time, bool) {
	sent = strings.TrimSpace(text.Clean(sent))
	for _, layout := range [...]string{
		time.DateTime, "2006/01/02 15:04:05", "2006-01-02T15:04:05", time.RFC3339,
		"2006-01-02 15:04", "20060102150405", time.DateOnly, "20060102",
	} {
		if moment, err := time.ParseInLocation(layout, sent, regions.Korea()); err == nil {
			// Databases write 0001 or 9999 where they have no date.
			return moment.UTC().Truncate(time.Microsecond), moment.Year() >= 1900 && moment.Year() < 3000
		}
	}
	return time.Time{}, false
}

func isBlank(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return unicode.IsGraphic(r) && !unicode.IsSpace(r) })
}

// isTooLarge measures the text as JSON, where a character can take six bytes.
func isTooLarge(row sourceRow) bool {
	if 6*(len(row.title)+len(row.content)) <= maxArticleBytes {
		return false
	}
	encoded, _ := json.Marshal(row.title + row.content) // a string always encodes
	return len(encoded) > maxArticleBytes
}

func newReject(raw safetydata.Row, reason error) Reject {
	identity := fmt.Appendf(nil, "%q", []string{raw.Number, raw.Written, raw.Title, raw.Content})
	if raw.Unreadable != "" || raw.Number == "" { // its fields may have other names
		identity = raw.Raw
	}
	return Reject{
		OriginID: db.NullIfZero(text.Excerpt(raw.Number, 64)), Reason: text.Clean(reason.Error()),
		Raw: text.Excerpt(string(raw.Raw), maxRawBytes), digest: fmt.Sprintf("%x", sha256.Sum256(identity)),
	}
}
