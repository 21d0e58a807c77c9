package mustitbox

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

const shop = "moonlit"

// guest calls a site directly, with a token.
type guest struct {
	t     *testing.T
	site  *Site
	token string
}

func newGuest(t *testing.T, items int) (*Site, *guest) {
	t.Helper()
	site := New()
	site.AddShop(shop, items)
	g := &guest{t: t, site: site}
	g.renew()
	return site, g
}

func (g *guest) renew() {
	cookie, err := http.ParseSetCookie(g.get("/").Header().Get("Set-Cookie"))
	require.NoError(g.t, err)
	require.Equal(g.t, "token", cookie.Name)
	g.token = cookie.Value
}

func (g *guest) get(target string) *httptest.ResponseRecorder {
	r := httptest.NewRequest(http.MethodGet, target, nil)
	r.Header.Set("User-Agent", "tester")
	if g.token != "" {
		r.Header.Set("Authorization", "Bearer "+g.token)
	}
	w := httptest.NewRecorder()
	g.site.ServeHTTP(w, r)
	return w
}

func decode[T any](g *guest, target string) (value T) {
	g.t.Helper()
	w := g.get(target)
	require.Equal(g.t, http.StatusOK, w.Code, w.Body.String())
	require.NoError(g.t, json.Unmarshal(w.Body.Bytes(), &value))
	return value
}

type listPage struct {
	Count int
	Items []listRow
}

// ordinals names each row by the order in which its item was added, from 1.
func (p listPage) ordinals() (ordinals []int64) {
	for _, row := range p.Items {
		ordinals = append(ordinals, row.ItemNo-firstItemNo+1)
	}
	return ordinals
}

func listOf(login string, page, size int) string {
	return fmt.Sprintf("%s?sellerId=%s&pageNo=%d&pageSize=%d&order=LATEST", listPath, login, page, size)
}

func pathOf(pattern string, itemNo int64) string {
	return strings.Replace(pattern, "{itemNo}", strconv.FormatInt(itemNo, 10), 1)
}
