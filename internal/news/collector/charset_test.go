package collector

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"golang.org/x/text/encoding/korean"

	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
	"github.com/pabal-dev/pabal/internal/platform/mockserver"
)

func TestASourceThatChangesItsCharsetGarblesNoArticle(t *testing.T) {
	both(t, func(t *testing.T, w *world) {
		w.publish(3)
		w.collect()
		w.publish(1)

		for _, label := range []string{"", "UTF-8"} {
			w.site.SetCharset(mockserver.Charset{Encoding: korean.EUCKR, Label: label})
			run := w.collect()
			w.assertRun(run, tally{Status: RunFailed, Calls: 1})
			assert.Contains(t, messageOf(run), "does not decode")
		}
		assert.Contains(t, messageOf(w.collectAgainst(newsbox.Code("31"))), "the key has expired", "a result code counts all the same")

		w.site.SetCharset(mockserver.Charset{Encoding: korean.EUCKR, Label: "EUC-KR"})
		w.assertRun(w.collect(), tally{Status: RunSuccess, New: 1, Unchanged: 3, Calls: 1})
		assert.Equal(t, "제목 4", w.article("4").Title)
		assert.Zero(t, w.count(either(w, "news_revisions", "news_former_texts")))

		w.site.SetCharset(mockserver.Charset{Encoding: korean.EUCKR})
		inXML := func(reply http.ResponseWriter, _ *http.Request) {
			reply.Header().Set("Content-Type", "text/xml")
			_, _ = reply.Write([]byte(`<?xml version="1.0" encoding="EUC-KR"?><header><resultCode>31</resultCode><errorMsg>기한 만료</errorMsg></header>`))
		}
		assert.Contains(t, messageOf(w.collectAgainst(inXML)), "기한 만료")
	}, noRetries)
}

func TestAGarbledTextGivesWayToTheOneBeforeItInASweepOfSeveralPages(t *testing.T) {
	both(t, func(t *testing.T, w *world) {
		w.publish(15)
		w.collect()
		w.retitle(1, "\uFFFD\uFFFD 1")
		w.collect()
		w.retitle(1, "제목 1")
		w.assertRun(w.collect(), tally{Status: RunSuccess, Updated: 1, Unchanged: 14, Calls: 2})

		w.retitle(1, "\uFFFD\uFFFD 1")
		w.collect()
		assert.Equal(t, "제목 1", w.article("1").Title, "the two do not take turns")
	})
}
