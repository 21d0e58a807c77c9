package mustit

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/pabal-dev/pabal/internal/crawl/money"
)

// Every spelling of a price gives that price, and any other text gives its own digits or a reject.
func FuzzPrices(f *testing.F) {
	f.Add(uint64(1047600), "1,04,7600")
	f.Add(uint64(0), " 007 원")
	korean, notDigits := message.NewPrinter(language.Korean), regexp.MustCompile(`^[^1-9]+|\D`)
	f.Fuzz(func(t *testing.T, number uint64, typed string) {
		priceOf := func(value string) *money.Amount {
			page, err := ParseList([]byte(`{"count":1,"items":[{"itemNo":7,"name":"코트","price":` + value + `}]}`))
			require.NoError(t, err)
			if len(page.Rejects) > 0 {
				return nil
			}
			return page.Items[0].Price
		}
		want := max(int64(number%9e12), 1) // 0 is no price
		for _, value := range []string{fmt.Sprint(want), fmt.Sprintf(`"%d"`, want), korean.Sprintf(`"%d"`, want), korean.Sprintf(`"%d원"`, want)} {
			require.Equal(t, won(want), priceOf(value), value)
		}
		quoted, err := json.Marshal(typed)
		require.NoError(t, err)
		if price := priceOf(string(quoted)); price != nil {
			require.Equal(t, notDigits.ReplaceAllString(typed, ""), strings.TrimLeft(price.String(), "0"))
			require.False(t, strings.ContainsAny(typed, "-.e"), "a sign, a fraction or an exponent was dropped")
		}
	})
}
