package crawler

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"golang.org/x/text/encoding/korean"

	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
	"github.com/pabal-dev/pabal/internal/platform/mockserver"
)

func TestASiteThatChangesItsCharsetGarblesNoProduct(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.knownShop("hanul", 3)
		s.update(0, func(item *mustitbox.Item) { item.Name = "모직 외투" })

		w.site.SetCharset(mockserver.Charset{Encoding: korean.EUCKR})
		run := s.crawlFully()
		assert.Equal(t, RunFailed, run.Status)
		assert.Empty(t, w.changesOf(run))
		if assert.NotNil(t, run.LastError) {
			assert.Contains(t, *run.LastError, "does not decode")
		}

		w.site.SetCharset(mockserver.Charset{Encoding: korean.EUCKR, Label: "EUC-KR"})
		run = s.crawlFully()
		assert.Equal(t, RunSuccess, run.Status)
		assert.Len(t, w.changesOf(run), 1)
		assert.Equal(t, "모직 외투", s.product(0).Name)
	}, noRetries)
}
