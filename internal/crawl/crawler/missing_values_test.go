package crawler

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
)

func TestAnEmptyValueErasesNothingAndAFirstValueIsNoChange(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.openShop("shop", 1)
		blank := func(it *mustitbox.Item) {
			it.Brand, it.Images, it.Description, it.Category, it.Options[0].Color, it.Options[0].Size = "", nil, "", "", "", ""
		}
		restore := func(it *mustitbox.Item) { *it = s.items[0] }
		s.update(0, blank)
		s.crawl()

		s.update(0, restore)
		assert.Empty(t, w.changesOf(s.crawlFully()))
		known := s.product(0)
		assert.Equal(t, &s.items[0].Brand, known.BrandName)
		assert.Equal(t, s.items[0].Images, known.Images)
		assert.Contains(t, *known.Category, s.items[0].Category)

		s.update(0, blank)
		assert.Empty(t, w.changesOf(s.crawlFully()))
		assert.Equal(t, known, s.product(0), "one run is not believed")
	})
}

func TestTheSameImagesInAnotherOrderAreNoChange(t *testing.T) {
	onSQLite(t, func(t *testing.T, w *world) {
		s := w.knownShop("shop", 1)
		s.update(0, func(it *mustitbox.Item) { it.Images = []string{"b.jpg", "a.jpg"} })
		assert.Len(t, w.changesOf(s.crawl()), 1)

		s.update(0, func(it *mustitbox.Item) { it.Images = []string{"a.jpg", "b.jpg"} })
		run := s.crawl()
		assert.Empty(t, w.changesOf(run))
		w.assertFetched(run)
	})
}

// The audit that ends the test must accept a value that has outgrown its latest change.
func TestAPartLearntAfterAChangeIsNoFurtherChange(t *testing.T) {
	onSQLite(t, func(t *testing.T, w *world) {
		s := w.openShop("shop", 1)
		s.answerDetail(object{"stock": s.items[0].Stock, "headerCategory": "여성"})
		s.crawl()
		w.site.ClearFaults()
		info := object{"stock": s.items[0].Stock, "headerCategory": "키즈", "largeCategory": "모자"}
		s.answerDetail(info)
		assert.Len(t, w.changesOf(s.crawlFully()), 1)

		w.site.ClearFaults()
		info["mediumCategory"] = "비니"
		s.answerDetail(info)
		assert.Empty(t, w.changesOf(s.crawlFully()))
		assert.Equal(t, new("키즈 > 모자 > 비니"), s.product(0).Category)
	})
}
