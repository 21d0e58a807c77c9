package safetydata

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/fetch"
	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
	"github.com/pabal-dev/pabal/internal/platform/settings"
)

func assertNoKey(t *testing.T, s string) {
	t.Helper()
	assert.NotRegexp(t, "(?i)Zq7|Kx9|Wm4|Tv2|Hj8|Rb5", s)
}

func assertNoKeyInChain(t *testing.T, err error) {
	t.Helper()
	require.Error(t, err)
	for ; err != nil; err = errors.Unwrap(err) {
		assertNoKey(t, fmt.Sprintf("%v %#[1]v", err))
	}
}

func TestPastedKeysArriveIntact(t *testing.T) {
	baseURL := serve(t, newsbox.New(testKey))
	encoded := url.QueryEscape(testKey)
	for _, pasted := range []string{
		testKey, " " + testKey + "\r\n", `"` + testKey + `"`, "' " + testKey + " '", "“" + testKey + "”", "‘" + encoded + "’\n",
		encoded, url.QueryEscape(encoded), url.PathEscape(testKey), "%22" + encoded + "%22%0A",
		"\uFEFF" + testKey + "\u200B\u00A0", testKey[:9] + "\n" + testKey[9:], "serviceKey=" + encoded,
	} {
		_, err := newClient(t, Options{BaseURL: baseURL, Key: settings.Secret(pasted)}).Fetch(t.Context(), noon(), 1, 1)
		assert.NoError(t, err, "%q", pasted)
	}
}

func TestEverySpellingIsHidden(t *testing.T) {
	for _, spelling := range []string{
		testKey,
		`Zq7Kx9%2BWm4Tv2%2FHj8Rb5%3D%3D`,
		`Zq7Kx9%2bWm4Tv2/Hj8Rb5%3d%3d`,
		`Zq7Kx9%252BWm4Tv2%252FHj8Rb5%253D%253D`,
		`Zq7Kx9 Wm4Tv2/Hj8Rb5==`,
		`\u005Aq7Kx9\u002bWm4Tv2\/Hj8Rb5\u003d\u003D`,
		`Zq7Kx9+Wm4Tv2\\\/Hj8Rb5\\u003d\\u003d`,
		`Zq7Kx9&#43;Wm4Tv2&#x2F;Hj8Rb5&#061;&equals;`,
		`Zq7Kx9\u0026#43;Wm4Tv2&amp;sol;Hj8Rb5==`,
	} {
		for _, body := range []string{
			"<p>" + spelling + "</p>", failure(`"30"`, spelling), failure(`"99"`, spelling), failure(`"`+spelling+`"`, ""),
			`{"echo":"` + spelling + `"}`, "<header><resultCode>30</resultCode><errorMsg>" + spelling + "</errorMsg></header>",
		} {
			_, err := readReply(http.StatusOK, body)
			assertNoKeyInChain(t, err)
			assert.ErrorContains(t, err, redacted, body)
		}

		page, err := readReply(http.StatusOK, success("2", `["`+spelling+`",{"YNA_NO":[],"YNA_CN":"`+spelling+`"}]`))
		require.NoError(t, err)
		assert.Equal(t, `"[redacted]"`, string(page.Rows[0].Raw))
		assert.JSONEq(t, `{"YNA_NO":[],"YNA_CN":"[redacted]"}`, string(page.Rows[1].Raw))
		assert.Equal(t, redacted, page.Rows[1].Content)
	}
}

func TestAnExcerptNeverHoldsPartOfTheKey(t *testing.T) {
	for padding := excerptBytes - len(testKey); padding <= excerptBytes; padding++ {
		_, err := readReply(http.StatusBadGateway, strings.Repeat(".", padding)+testKey)
		assertNoKeyInChain(t, err)
	}
	asUTF16 := strings.Join(strings.Split(testKey, ""), "\x00")
	_, err := readReply(http.StatusBadGateway, asUTF16)
	assertNoKeyInChain(t, err)
}

func TestFailedCallsDoNotShowTheKey(t *testing.T) {
	call := func(t *testing.T, baseURL string, timeout time.Duration) error {
		_, err := newClient(t, Options{BaseURL: baseURL, Key: testKey, Timeout: timeout}).Fetch(t.Context(), noon(), 1, 1)
		assertNoKeyInChain(t, err)
		assertRetryable(t, err)
		return err
	}
	redirect := func(to string) http.HandlerFunc {
		return func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Location", to+"?"+r.URL.RawQuery)
			w.WriteHeader(http.StatusFound)
		}
	}

	t.Run("refused connection", func(t *testing.T) {
		server := httptest.NewServer(http.NotFoundHandler())
		server.Close()
		assert.ErrorContains(t, call(t, server.URL, 0), "refused")
	})
	t.Run("time-out", func(t *testing.T) {
		assert.ErrorIs(t, call(t, serve(t, newsbox.Hang()), 10*time.Millisecond), fetch.ErrTimeout)
	})
	t.Run("500 that echoes the URL", func(t *testing.T) {
		err := call(t, serve(t, newsbox.Status(http.StatusInternalServerError)), 0)
		assert.Regexp(t, `HTTP 500.*serviceKey=\[redacted\]`, err.Error())
	})
	t.Run("redirect loop", func(t *testing.T) {
		assert.ErrorContains(t, call(t, serve(t, redirect("/again")), 0), "redirects")
	})
	t.Run("malformed redirect", func(t *testing.T) {
		assert.ErrorContains(t, call(t, serve(t, redirect("/%zz")), 0), "malformed")
	})
	t.Run("echo that is not HTTP", func(t *testing.T) {
		echo := func(w http.ResponseWriter, r *http.Request) {
			conn, _, err := http.NewResponseController(w).Hijack()
			if assert.NoError(t, err) {
				defer conn.Close()
				fmt.Fprintf(conn, "%s\r\n\r\n", r.URL)
			}
		}
		assert.ErrorContains(t, call(t, serve(t, http.HandlerFunc(echo)), 0), "serviceKey=[redacted]")
	})
}

func TestPrintingAClientDoesNotShowTheKey(t *testing.T) {
	client := newClient(t, Options{Key: testKey})
	for _, verb := range []string{"%v", "%+v", "%#v", "%s"} {
		assertNoKey(t, fmt.Sprintf(verb, client)+fmt.Sprintf(verb, *client))
	}
}
