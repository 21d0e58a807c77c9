package crawler

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
)

func TestAProductIsFoundByTheEndOfALongName(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.openShop("shop", 2)
		for _, word := range []string{"GRÖSSE", "한정판"} {
			s.update(0, func(it *mustitbox.Item) { it.Name = "Coat " + strings.Repeat("가", 300) + " " + word })
			s.crawl()
			assert.Equal(t, []int64{s.itemNo(0)}, mapped(content[catalog.Product](w.get("/products?q=coat+%s", strings.ToLower(word))), itemNo))
		}
		assert.Empty(t, content[catalog.Product](w.get("/products?q=grösse")))
	})
}
