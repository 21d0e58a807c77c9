package collector

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
)

// both is each, once for every data set. The test speaks of articles; for the texts, a title stands for the content and
// a content for the recipients.
func both(t *testing.T, test func(t *testing.T, w *world), settings ...setting) {
	t.Helper()
	bothIdle(t, func(t *testing.T, w *world) {
		w.start()
		test(t, w)
	}, settings...)
}

func bothIdle(t *testing.T, test func(t *testing.T, w *world), settings ...setting) {
	t.Helper()
	databases.Each(t, func(t *testing.T, url string) { test(t, newWorld(t, url, settings...)) })
	t.Run("texts", func(t *testing.T) {
		databases.Each(t, func(t *testing.T, url string) { test(t, newWorldOf(t, Texts, url, settings...)) })
	})
}

// source is the sandbox, with the requests, switches and rows of the world's data set.
type source struct {
	*newsbox.Endpoint
	*newsbox.Site
	ofTexts bool
}

func newSource(set DataSet) source {
	site := newsbox.New(apiKey)
	if set == Texts {
		return source{&site.Texts.Endpoint, site, true}
	}
	return source{&site.Endpoint, site, false}
}

var textMembers = strings.NewReplacer(
	"YNA_NO", "SN", "YNA_TTL", "MSG_CN", "YNA_CN", "RCPTN_RGN_NM", "YNA_YMD", "CRT_DT")

func asText(a newsbox.Article) newsbox.Text {
	return newsbox.Text{
		Number: a.Number, Content: a.Title, Recipients: a.Content, Level: "안전안내", Kind: "기타",
		Sent: a.Written, Registered: a.Registered, JSON: textMembers.Replace(a.JSON),
	}
}

func asArticle(t newsbox.Text) newsbox.Article {
	return newsbox.Article{
		Number: t.Number, Title: t.Content, Content: t.Recipients, Written: t.Sent, Registered: t.Registered, JSON: t.JSON,
	}
}

func (s source) Add(a newsbox.Article) {
	if s.ofTexts {
		s.Texts.Add(asText(a))
		return
	}
	s.Site.Add(a)
}

func (s source) Edit(number int64, change func(*newsbox.Article)) {
	if !s.ofTexts {
		s.Site.Edit(number, change)
		return
	}
	s.Texts.Edit(number, func(t *newsbox.Text) {
		a := asArticle(*t)
		change(&a)
		*t = asText(a)
	})
}

func (s source) Articles() []newsbox.Article {
	if s.ofTexts {
		return mapped(s.Texts.Rows(), asArticle)
	}
	return s.Site.Articles()
}

// either returns the value for the world's data set.
func either[T any](w *world, ofArticles, ofTexts T) T {
	if w.set.name == Texts {
		return ofTexts
	}
	return ofArticles
}

// textAsArticle has a blank revision for each former wording.
func (w *world) textAsArticle(id string) WholeArticle {
	w.t.Helper()
	number, _ := parseTextID(id)
	row, err := textRows.One(w.t.Context(), w.db, "WHERE text_id = ?", number)
	require.NoError(w.t, err)
	return WholeArticle{
		Article:   Article{ID: id, Title: row.content, Content: row.recipients, WrittenAt: row.sentAt},
		Revisions: make([]Revision, w.count("news_former_texts WHERE text_id = ?", number)),
	}
}

// textEvent reads an event of a text as that of an article: a correction, if the text has been heard of.
func (w *world) textEvent(payload string, heardOf map[int64]bool) ArticleEvent {
	var text Text
	require.NoError(w.t, json.Unmarshal([]byte(payload), &text))
	event := ArticleEvent{Op: "c", After: &ArticleRow{ID: textRow{id: text.ID}.number(), Title: text.Content}}
	if heardOf[text.ID] {
		event.Op = "u"
	}
	heardOf[text.ID] = true
	return event
}
