package collector

import (
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/pabal-dev/pabal/internal/news/query"
	"github.com/pabal-dev/pabal/internal/news/tagging"
)

const sourceID = "yonhapnews"

// Article is one news article. Its title and content are plain text: angle brackets are not HTML.
type Article struct {
	ID         string    `json:"articleId" doc:"The source's number, or NUMBER-YYYYMMDD where it used a number again."`
	OriginID   string    `json:"originId"`
	SourceID   string    `json:"sourceId"`
	WrittenAt  time.Time `json:"writtenAt"`
	ModifiedAt time.Time `json:"modifiedAt" doc:"writtenAt, until a correction is found."`
	Title      string    `json:"title"`
	Content    string    `json:"content"`
	SourceURL  *string   `json:"sourceUrl"`
	CreatedAt  time.Time `json:"createdAt"`
	UpdatedAt  time.Time `json:"updatedAt"`
	// Tags are not of the table articles, and are set only where an article is shown.
	tagging.Tags
}

// Revision is an earlier text of an article.
type Revision struct {
	Number     int       `json:"revision" doc:"From 1, the text that was stored first."`
	Title      string    `json:"title"`
	Content    string    `json:"content"`
	ModifiedAt time.Time `json:"modifiedAt"`
	ReplacedAt time.Time `json:"replacedAt"`
}

// version is an article with the bookkeeping of its current text.
type version struct {
	Article
	revisions int
	// registeredAt is when the source registered the row that gave this text.
	registeredAt time.Time
}

func articleKey(a Article) string { return a.ID }

func versionKey(v version) string { return v.ID }

func (a *Article) searchText() string { return query.Searched(a.Title, a.Content) }

// identify returns the index of the row's article among those stored under its number, or -1. The source's counter may
// restart, so a row that differs in both day and title is a different article.
func identify(row sourceRow, sameNumber []version) int {
	if i := slices.IndexFunc(sameNumber, func(v version) bool { return dayOf(v.WrittenAt) == row.day }); i >= 0 {
		return i
	}
	return slices.IndexFunc(sameNumber, func(v version) bool { return v.Title == row.title })
}

func newVersion(row sourceRow, numberIsTaken bool, now time.Time) version {
	id := row.number
	if numberIsTaken {
		id += "-" + strings.ReplaceAll(string(row.day), "-", "")
	}
	return version{registeredAt: row.registeredAt, Article: Article{
		ID: id, OriginID: row.number, SourceID: sourceID, WrittenAt: row.writtenAt, ModifiedAt: row.writtenAt,
		Title: row.title, Content: row.content, CreatedAt: now, UpdatedAt: now,
	}}
}

// isCorrectedBy reports whether a row has a newer text. The source may list an original beside its correction, and
// taking each in turn would publish an event in every sweep. So an older row never wins, and of two equally old rows a
// run keeps the one that it saw first.
func (v *version) isCorrectedBy(row sourceRow, seenInThisRun bool) bool {
	if row.title == v.Title && row.content == v.Content {
		return false
	}
	return row.registeredAt.After(v.registeredAt) || (row.registeredAt.Equal(v.registeredAt) && !seenInThisRun)
}

// isRepairedBy reports whether the text has lost characters to a wrong charset, and the row has lost none.
func (v *version) isRepairedBy(row sourceRow) bool {
	return strings.ContainsRune(v.Title+v.Content, utf8.RuneError) &&
		!strings.ContainsRune(row.title+row.content, utf8.RuneError)
}

// corrected returns the next version. Its modifiedAt is later whatever the clocks say, so that
// a consumer can order versions by it.
func (v version) corrected(row sourceRow, now time.Time) version {
	v.Title, v.Content, v.registeredAt, v.UpdatedAt = row.title, row.content, row.registeredAt, now
	v.revisions++
	if v.ModifiedAt = v.ModifiedAt.Add(time.Microsecond); now.After(v.ModifiedAt) {
		v.ModifiedAt = now
	}
	return v
}
