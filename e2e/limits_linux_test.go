package e2e

import (
	"bytes"
	"compress/gzip"
	"flag"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/product"
)

var fullLimits = flag.Bool("limits.full", false, "try the limits that take minutes: a million rows, and 500 large requests at once")

func TestLimitsOfARequest(t *testing.T) {
	s := onSQLite(t).serveCapped()
	register := func(login string, size int) string {
		body := fmt.Sprintf(`{"mustItSellerName": %q}`, login)
		return body + strings.Repeat(" ", max(size-len(body), 0))
	}
	send := func(body string) reply { return s.send(http.MethodPost, crawlAPI+"/sellers", body) }
	nested := func(depth int) string {
		return `{"mustItSellerName": ` + strings.Repeat("[", depth-1) + strings.Repeat("]", depth-1) + "}"
	}

	assert.Equal(t, http.StatusCreated, send(register("large", mebibyte)).status)
	refusedWith(t, send(register("larger", mebibyte+1)), http.StatusRequestEntityTooLarge, "limit of 1 MiB")
	refusedWith(t, send(nested(64)), http.StatusBadRequest, "expected string")
	refusedWith(t, send(nested(65)), http.StatusBadRequest, "limit of 64 levels")

	ofUnknownLength, err := http.NewRequest(http.MethodPost, s.url+shopAPI+"/auth/login", io.MultiReader(strings.NewReader(register("", mebibyte+1))))
	require.NoError(t, err)
	refusedWith(t, exchange(ofUnknownLength), http.StatusRequestEntityTooLarge, "limit of 1 MiB")
	assert.Equal(t, 1, s.total(crawlAPI+"/sellers"))
}

// Decoded, a body of empty objects takes about a hundred times its size, and each of them is a fault.
func TestLimitsHoldForManyLargeRequestsAtOnce(t *testing.T) {
	s := onSQLite(t).serveCapped()
	customer := s.as(s.signUp("customer").AccessToken)
	requests, size := 8, 32<<10
	if *fullLimits {
		requests, size = 24, mebibyte
	}
	basket := `{"storeId": "", "items": [{}` + strings.Repeat(",{}", size/3-20) + "]}"

	refused := allAtOnce(requests, func(int) reply { return customer.post("/orders", basket) })[http.StatusBadRequest]
	require.Len(t, refused, requests)
	refusedWith(t, refused[0], http.StatusBadRequest, "items: expected array length <= 100")
	assert.Less(t, len(refused[0].body), 16<<10, "the answer lists only the first faults")

	if *fullLimits {
		requests = 500
	}
	login := `{"email": "` + strings.Repeat("a", size-20) + `"}`
	assert.Equal(t, requests, len(allAtOnce(requests, func(int) reply { return s.post("/auth/login", login) })[http.StatusBadRequest]))
	assert.Equal(t, http.StatusOK, s.get("/readyz").status)
}

func TestLimitsHoldWhileClientsStallInsideTheirBodies(t *testing.T) {
	s := onSQLite(t).serveCapped()
	stall := func(count, size int) {
		for range count {
			conn, err := net.Dial("tcp", strings.TrimPrefix(s.url, "http://"))
			require.NoError(t, err)
			t.Cleanup(func() { _ = conn.Close() })
			// The server reads only some of the large ones, and the writes of the others end with the test.
			go fmt.Fprintf(conn, "POST %s/auth/login HTTP/1.1\r\nHost: test\r\nContent-Length: %d\r\n\r\n%s", shopAPI, size, strings.Repeat(" ", size-1))
		}
	}
	small, large := 520, 2
	if *fullLimits {
		small, large = 4000, 90
	}
	for stalled := 0; stalled < small; stalled += 40 {
		stall(40, 16<<10)
		dbtest.Until(t, "the clients have stalled", func() bool {
			return strings.Contains(s.get("/metrics").body, fmt.Sprintf("pabal_http_requests{state=\"waiting\"} %d\n", stalled+40))
		})
	}
	stall(large, mebibyte)

	for _, path := range []string{"/healthz", "/readyz", "/metrics", shopAPI + "/products"} {
		assert.Equal(t, http.StatusOK, s.get(path).status, path)
	}
	seller := `{"mustItSellerName": "large"}` + strings.Repeat(" ", mebibyte/2)
	assert.Equal(t, http.StatusCreated, s.send(http.MethodPost, crawlAPI+"/sellers", seller).status)
}

func TestLimitsOfAnOrder(t *testing.T) {
	const highestPrice = 10_000_000_000
	s := onSQLite(t).serveCapped()
	from := s.openStall(0)
	offer := func(price int64) reply {
		return s.post("/products", fmt.Sprintf(`{"storeId": %q, "name": "금괴", "price": %d, "stock": %d}`, from.id, price, openingStock))
	}
	refusedWith(t, offer(highestPrice+1), http.StatusBadRequest, "10000000000")
	for _, r := range allAtOnce(101, func(int) reply { return offer(highestPrice) })[http.StatusCreated] {
		from.products = append(from.products, decode[product.Product](t, r.body).ID)
	}
	customer := s.as(s.signUp("customer").AccessToken)
	place := func(lines, units int) reply {
		items := make([]string, lines)
		for i := range items {
			items[i] = fmt.Sprintf(`{"productId": %q, "qty": %d}`, from.products[i], units)
		}
		return customer.post("/orders", fmt.Sprintf(`{"storeId": %q, "items": [%s]}`, from.id, strings.Join(items, ",")))
	}

	refusedWith(t, place(101, 1), http.StatusBadRequest, "100")
	refusedWith(t, place(1, 10_001), http.StatusBadRequest, "10000")
	largest, err := customer.awaitPayable(must[order.Order](s, place(100, 10_000), http.StatusCreated).ID)
	require.NoError(t, err)
	assert.EqualValues(t, int64(100*10_000*highestPrice), *largest.TotalAmount)

	unpaid := allAtOnce(30, func(int) reply { return place(1, 1) })
	assert.Len(t, unpaid[http.StatusCreated], 19)
	tooMany(t, unpaid, 11, "20 unpaid orders, the limit of shop.max_unpaid_orders")
}

// The limits count within a minute, so a busy machine gets smaller ones than the defaults.
func TestLimitsOfLoginsAndSignUps(t *testing.T) {
	w, logins, signUps := onSQLite(t), 10, 60
	if !*fullLimits {
		w, logins, signUps = w.with("PABAL_SHOP_MAX_FAILED_LOGINS", "2").with("PABAL_SHOP_MAX_SIGNUPS", "3"), 2, 3
	}
	s := w.serveCapped().as("")

	signedUp := allAtOnce(signUps+40, func(nth int) reply { return s.post("/auth/signup", credentials(fmt.Sprint("user", nth), password)) })
	assert.Len(t, signedUp[http.StatusCreated], signUps)
	tooMany(t, signedUp, 40, fmt.Sprintf("limit of %d sign-ups a minute", signUps))

	guessed := allAtOnce(logins+40, func(int) reply { return s.post("/auth/login", credentials("user0", "a wrong password")) })
	assert.Len(t, guessed[http.StatusUnauthorized], logins)
	tooMany(t, guessed, 40, fmt.Sprintf("limit of %d failed logins a minute", logins))
}

// padded serves a site whose replies that hold marker are compressed, and unpack to size bytes.
func padded(t *testing.T, site http.Handler, marker string, size int) (url string) {
	pack := func(content []byte) []byte {
		var packed bytes.Buffer
		packer := gzip.NewWriter(&packed)
		_, _ = packer.Write(content) // a buffer takes it all
		_ = packer.Close()
		return packed.Bytes()
	}
	spaces := bytes.Repeat([]byte(" "), mebibyte)
	packedSpaces := pack(spaces)
	return serveOnLoopback(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.Header.Del("Accept-Encoding")
		plain := httptest.NewRecorder()
		site.ServeHTTP(plain, r)
		body := plain.Body.Bytes()
		for _, cookie := range plain.Header().Values("Set-Cookie") {
			w.Header().Add("Set-Cookie", cookie)
		}
		if bytes.Contains(body, []byte(marker)) {
			w.Header().Set("Content-Encoding", "gzip")
			room := size - len(body)
			body = append(pack(append(body, spaces[:room%mebibyte]...)), bytes.Repeat(packedSpaces, room/mebibyte)...)
		}
		w.WriteHeader(plain.Code)
		_, _ = w.Write(body) // the client hangs up at its limit
	}))
}

func TestLimitOfAReplyCountsItsUnpackedBytes(t *testing.T) {
	w := onSQLite(t).collecting().with("PABAL_NEWS_MAX_RETRIES", "0").with("PABAL_CRAWL_MAX_RETRIES", "0")
	w.addArchive(3)
	collect := func(size int) *process {
		return w.with("PABAL_NEWS_BASE_URL", padded(t, w.news, "YNA_NO", size)).startCapped("news", "collect", "--since", archiveStart)
	}
	over := collect(32*mebibyte + 1)
	assert.Equal(t, 1, over.finish("a reply of one byte too many"))
	assert.Contains(t, over.stdout.String()+over.stderr.String(), "limit of 32 MiB")
	assert.Zero(t, w.count("articles"))
	assert.Equal(t, 0, collect(32*mebibyte).finish("a reply of 32 MiB"))
	assert.Equal(t, 3, w.count("articles"))

	w.site.AddShop(shop, workers)
	crawl := w.with("PABAL_CRAWL_BASE_URL", padded(t, w.site, "optionNo", 4<<30)).startCapped("crawl", "run", shop)
	assert.Equal(t, 1, crawl.finish("a reply of 4 GiB to every worker"))
	assert.Equal(t, workers, w.count("crawl_attempts WHERE message LIKE '%limit of 32 MiB%'"))
}
