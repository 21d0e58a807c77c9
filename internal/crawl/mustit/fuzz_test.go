package mustit

import (
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
)

// FuzzParsers checks what holds of any input that a parser accepts.
func FuzzParsers(f *testing.F) {
	f.Add([]byte(`{"count":3,"items":[{"itemNo":7,"name":"코트\u0000","price":"1,000"},{"itemNo":7,"name":"x"},[]]}`))
	f.Add(detailOf(bareInfo, moduleOf("CatalogModule", `{"NEW":{"items":[{"itemNo":8,"sellPrice":"5"},{"itemNo":7}]}}`)))
	f.Add([]byte(`[{"optionNo":2,"itemNo":7,"size":"M","stock":1},{"optionNo":1}]`))

	f.Fuzz(func(t *testing.T, body []byte) {
		storable := func(s string) {
			assert.True(t, utf8.ValidString(s))
			assert.NotContains(t, s, "\x00")
		}
		if page, err := ParseList(body); err == nil {
			assert.Equal(t, page.Rows, len(page.Items)+len(page.Rejects))
			seen := map[int64]bool{}
			for _, item := range page.Items {
				assert.Positive(t, item.ItemNo)
				assert.False(t, seen[item.ItemNo])
				seen[item.ItemNo] = true
				storable(item.Name + item.BrandName)
			}
			for _, reject := range page.Rejects {
				storable(reject.Reason + reject.Excerpt)
			}
		} else {
			storable(err.Error())
		}
		if detail, err := ParseDetail(body, 7); err == nil {
			assert.NotNil(t, detail.Offers)
			for _, offer := range detail.Offers {
				assert.NotContains(t, []int64{0, 7}, offer.ItemNo)
			}
		}
		if options, err := ParseOptions(body, 7); err == nil {
			for i := 1; i < len(options); i++ {
				assert.Less(t, options[i-1].OptionNo, options[i].OptionNo)
			}
		}
	})
}
