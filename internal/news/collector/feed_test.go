package collector

import (
	"encoding/xml"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/token"
)

type atomText struct {
	Type string `xml:"type,attr"`
	Text string `xml:",chardata"`
}

type atomEntry struct {
	ID        string    `xml:"id"`
	Title     atomText  `xml:"title"`
	Content   atomText  `xml:"content"`
	Published time.Time `xml:"published"`
	Updated   time.Time `xml:"updated"`
}

type atomDocument struct {
	XMLName xml.Name    `xml:"http://www.w3.org/2005/Atom feed"`
	ID      string      `xml:"id"`
	Title   string      `xml:"title"`
	Author  string      `xml:"author>name"`
	Updated time.Time   `xml:"updated"`
	Entries []atomEntry `xml:"entry"`
}

func (w *world) feed(query string) (feed atomDocument) {
	w.t.Helper()
	answer := w.get("/feed.atom?" + query)
	require.Equal(w.t, http.StatusOK, answer.Code)
	assert.Contains(w.t, answer.Header().Get("Content-Type"), "application/atom+xml")
	require.NoError(w.t, xml.Unmarshal(answer.Body.Bytes(), &feed))
	return feed
}

func TestTheFeedIsAtomAndKeepsAngleBracketsAsText(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		empty := w.feed("")
		assert.Empty(t, empty.Entries)
		assert.Equal(t, noon, empty.Updated)
		assert.NotEmpty(t, empty.Author)

		written := noon.Add(-time.Hour)
		w.add(1, written, "화재", "<b>굵게</b> &amp; ]]>\n제어\x08문자")
		w.add(2, noon, "지진", "본문")
		w.collect()
		w.pass(time.Minute)
		w.retitle(1, "<종합> 화재")
		w.collect()
		w.pass(time.Minute)

		feed := w.feed("q=%3C종합%3E")
		assert.Equal(t, []atomEntry{{
			ID: "urn:pabal:news:article:1", Title: atomText{Text: "<종합> 화재"}, Published: written, Updated: noon.Add(time.Minute),
			Content: atomText{Type: "text", Text: "<b>굵게</b> &amp; ]]>\n제어\uFFFD문자"},
		}}, feed.Entries)
		assert.Equal(t, "Yonhap disaster news: <종합>", feed.Title)
		assert.Equal(t, noon.Add(time.Minute), feed.Updated)
		assert.NotEqual(t, empty.ID, feed.ID)
		assert.Equal(t, []string{"지진", "<종합> 화재"}, mapped(w.feed("").Entries, func(e atomEntry) string { return e.Title.Text }))
	})
}

func TestTheFeedHoldsTheLatest100(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		w.publish(100)
		w.add(101, noon.Add(-time.Hour), "가장 오래된 기사", "본문")
		w.collect()
		ids := mapped(w.feed("").Entries, func(e atomEntry) string { return e.ID })
		assert.Len(t, ids, 100)
		assert.NotContains(t, ids, "urn:pabal:news:article:101")
	}, pageSize(1000), unannounced)
}

func TestOnlyAFeedTokenMayComeInTheURLAndOnlyForTheFeed(t *testing.T) {
	eachIdle(t, func(t *testing.T, w *world) {
		anyone, secret := w.client.With(""), w.client.NewToken(token.Feed)
		assert.Equal(t, http.StatusOK, anyone.Do("GET "+prefix+"/feed.atom?q=화재&token="+secret, "").Code)
		anyone.Do("GET "+prefix+"/articles?token="+secret, "").Refused(http.StatusUnauthorized, "UNAUTHORIZED")
		for _, other := range []string{"unknown", w.client.NewToken(token.Admin), w.client.NewToken(token.Read), w.client.NewToken(token.Trigger)} {
			assert.Contains(t, []int{http.StatusUnauthorized, http.StatusForbidden}, anyone.Do("GET "+prefix+"/feed.atom?token="+other, "").Code)
		}
		assert.NotContains(t, w.logs.String(), secret)
	})
}
