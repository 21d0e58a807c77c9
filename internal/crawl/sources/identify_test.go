package sources

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/crawl/mustit"
	"github.com/pabal-dev/pabal/internal/crawl/source"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

var live = mustit.Endpoints{BaseURL: mustit.DefaultBaseURL}

func TestIdentify(t *testing.T) {
	const shop, puny = "shop.example", "xn--bj0bj06e.example"
	seller := func(url string) Address {
		return Address{source.MustIt, "hanul", url, "mustit:hanul", "hanul", "web.mustit.co.kr"}
	}
	for typed, want := range map[string]Address{
		"shop.example":                   {URL: "https://shop.example", Key: shop, Name: shop, Host: shop},
		"HTTP://WWW.Shop.Example:80/#up": {URL: "http://www.shop.example", Key: shop, Name: shop, Host: shop},
		"m.shop.example/Bags/?utm_source=x&b=1": {
			URL: "https://m.shop.example/Bags/?b=1", Key: shop + "/Bags?b=1", Name: shop + "/Bags", Host: shop,
		},
		"한글.example": {URL: "https://" + puny, Key: puny, Name: "한글.example", Host: puny},
		"localhost:81": {
			URL: "http://localhost:81", Key: "localhost:81", Name: "localhost:81", Host: "localhost:81",
		},
		"mustit.co.kr/x?sellerId=hanul":   seller("https://mustit.co.kr/x?sellerId=hanul"),
		"m.mustit.co.kr/mini_shop/hanul/": seller("https://m.mustit.co.kr/mini_shop/hanul/"),
	} {
		address, err := Identify(" "+typed+"\n", live)
		require.NoError(t, err, typed)
		assert.Equal(t, want, address)
	}
}

func TestAStandInForMustItMayHostOtherShops(t *testing.T) {
	for typed, want := range map[string]source.Kind{"127.0.0.1:81/?sellerId=a": source.MustIt, "127.0.0.1:81/a": ""} {
		address, err := Identify(typed, mustit.Endpoints{BaseURL: "http://127.0.0.1:81"})
		require.NoError(t, err)
		assert.Equal(t, want, address.Kind)
	}
}

func TestIdentifyRefuses(t *testing.T) {
	for code, addresses := range map[string][]string{
		"SHOP_URL_MALFORMED":   {"", "hanul", "a b.example", "https://", "0x7f.1", "shop.example:99999", "a..example"},
		"SHOP_URL_SCHEME":      {"ftp://shop.example", "javascript:alert(1)", "file:///a"},
		"SHOP_URL_CREDENTIALS": {"https://me:secret@shop.example"},
		"SHOP_URL_METADATA":    {"169.254.0.1", "http://[fe80::1]/"},
		"SHOP_URL_TOO_LONG":    {"a.example/" + strings.Repeat("x", 2000), "a.example/" + strings.Repeat("가", 300)},
		"SHOP_URL_MUSTIT_PAGE": {"mustit.co.kr", "https://m.web.mustit.co.kr/v2/m/product/product_detail/1"},
	} {
		for _, typed := range addresses {
			_, err := Identify(typed, live)
			var sentence *apperr.Sentence
			require.ErrorAs(t, err, &sentence, typed)
			assert.Equal(t, code, sentence.Code, typed)
		}
	}
}

func FuzzIdentify(f *testing.F) {
	f.Add("WWW.한글.example:8080/a b/?utm_x=1&c=나#d")
	f.Add("[::1]:80/mini-shop/a")
	f.Fuzz(func(t *testing.T, typed string) {
		if address, err := Identify(typed, live); err == nil {
			again, err := Identify(address.URL, live)
			require.NoError(t, err)
			require.Equal(t, address, again)
			require.NotEmpty(t, address.Name)
			require.LessOrEqual(t, len(address.Host), maxHostBytes)
		}
	})
}
