package console_test

import (
	"encoding/csv"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
)

// recordsOf returns each record of a file as one text, without the header.
func recordsOf(t *testing.T, format, content string) (records []string) {
	var rows [][]string
	var err error
	switch format {
	case "jsonl":
		return strings.FieldsFunc(content, func(r rune) bool { return r == '\n' })
	case "csv":
		rows, err = csv.NewReader(strings.NewReader(content)).ReadAll()
	default:
		book, opening := excelize.OpenReader(strings.NewReader(content))
		require.NoError(t, opening)
		rows, err = book.GetRows(book.GetSheetName(0))
	}
	require.NoError(t, err)
	for _, row := range rows[1:] {
		records = append(records, strings.Join(row, " "))
	}
	return records
}

func checkExports(t *testing.T, f *filled) {
	admin := f.admin
	for _, path := range []string{
		"crawl/products?seller=1", "crawl/changes?q=zap&since=2026-03-11", "news/articles?q=기자&page=2", "news/articles?q=nowhere",
		"crawl/drops", "crawl/drops?minDropPercent=10", "crawl/undercuts?seller=4", "crawl/changes?direction=down&sort=drop",
		"shop/orders?q=buyer@example.com", "shop/payments?from=2026-03-10&status=PAYMENT_COMPLETED", "shop/payouts",
		"shop/payouts/" + f.storeID, "crawl/sellers?q=hanul", "shop/sales?to=2026-03-10",
		"shop/products?q=felt&page=2", "shop/orders?store=" + f.storeID + "&status=ORDER_CANCELLED",
	} {
		list := admin.see(path)
		links := list.exports()
		require.GreaterOrEqual(t, len(links), 3)
		for _, link := range links[:3] {
			file := admin.see(link)
			address, err := url.Parse(file.path)
			require.NoError(t, err)
			format := address.Query().Get("format")
			assert.Regexp(t, `^attachment; filename=[a-z-]+-2026-03-11\.`+format+`$`, file.header.Get("Content-Disposition"))
			records := recordsOf(t, format, file.body)
			assert.Len(t, records, list.total(), file.path)
			for _, row := range within(list.all("", "id", "list")[0], "a") {
				target, _, _ := strings.Cut(attribute(row, "href"), "?")
				if id := target[strings.LastIndex(target, "/")+1:]; strings.ContainsAny(id, "0123456789") {
					assert.Contains(t, strings.Join(records, "\n"), id, file.path)
				}
			}
		}
	}
	for _, path := range []string{"orders?format=pdf", "orders?format=csv&store=x", "crawl-products?format=xlsx&seller=x", "crawl-changes?format=csv&since=soon&q=nowhere"} {
		refused := admin.get("exports/" + path)
		assert.Equal(t, http.StatusBadRequest, refused.status, path)
		assert.Empty(t, refused.header.Get("Content-Disposition"), path)
	}
}

func TestAnExportThatIsCutShortDoesNotLookWhole(t *testing.T) {
	t.Parallel()
	w := onSQLite(t)
	w.bulk("crawl_products (item_no, seller_id, status, created_at, updated_at, name, search_text, images)", 600, func(n int, at time.Time) []any {
		return []any{n + 1, 1, "LISTED", at, at, strings.Repeat(bulkName(n), 10), "", "[]"}
	})
	dbtest.Exec(t, w.DB, "UPDATE crawl_products SET images = 'damaged' WHERE item_no = 600")
	front := frontOf(t, w)
	for _, v := range []visitor{w.admin(), front.admin()} {
		for _, format := range []string{"csv", "jsonl", "xlsx"} {
			// A format that holds its bytes back can still answer with a page.
			if p, err := v.send(http.MethodGet, "exports/crawl-products?format="+format, nil); err == nil {
				assert.Equal(t, http.StatusInternalServerError, p.status, format)
				assert.Empty(t, p.header.Get("Content-Disposition"), format)
			} else {
				assert.ErrorIs(t, err, io.ErrUnexpectedEOF, format)
			}
		}
	}
}

func TestAnUploadIsAllOrNothing(t *testing.T) {
	t.Parallel()
	w := onSQLite(t)
	admin := w.admin()
	const good = "login,name,cron,memo\nhanul,하늘,0 9 * * *,x\ndal,,,\n"

	bad := admin.upload("imports/sellers", good+"bom,,never,\n")
	assert.Equal(t, http.StatusBadRequest, bad.status)
	assert.Regexp(t, `(?i)row 4.*cron`, bad.alerts())
	assert.Equal(t, http.StatusBadRequest, admin.upload("imports/sellers", "").status)
	assert.Equal(t, http.StatusBadRequest, admin.post("imports/sellers").status)
	assert.Contains(t, admin.upload("imports/products", "sku,name,price,stock\n1,a,1,1\n", "storeId", "x").alerts(), "Store")
	assert.Contains(t, admin.upload("imports/sellers", good, "dryRun", "1").text(), "Nothing is stored yet. New: 2.")
	assert.Zero(t, w.count("crawl_sellers"))

	assert.Contains(t, admin.upload("imports/sellers", good).text(), "New: 2. Changed: 0. Unchanged: 0. These columns were not read: memo")
	assert.Contains(t, admin.upload("imports/sellers", good).text(), "New: 0. Changed: 0. Unchanged: 2.")
	assert.Equal(t, 2, w.count("crawl_sellers"))
}

type filler struct{}

func (filler) Read(p []byte) (int, error) { return len(p), nil }

func TestWhatIsOverALimitIsRefusedByName(t *testing.T) {
	t.Parallel()
	w := onSQLite(t)
	admin := w.admin()
	// With no connection in between, which the server would close under a client that is still sending.
	answer := func(length int64, body io.Reader) string {
		request, recorder := httptest.NewRequest(http.MethodPost, w.server.URL+"/console/imports/sellers", body), httptest.NewRecorder()
		request.ContentLength = length
		request.Header.Set("Content-Type", "multipart/form-data; boundary=b")
		request.Header.Set("Accept-Language", "en")
		request.AddCookie(admin.client.Jar.Cookies(request.URL)[0])
		w.server.Config.Handler.ServeHTTP(recorder, request)
		return recorder.Body.String()
	}
	const start = "--b\r\nContent-Disposition: form-data; name=file; filename=list.csv\r\n\r\n"
	assert.Contains(t, answer(2*sheet.MaxFileBytes, strings.NewReader("")), "100 MiB", "by its declared length")
	assert.Contains(t, answer(-1, io.MultiReader(strings.NewReader(start), io.LimitReader(filler{}, 2*sheet.MaxFileBytes))), "100 MiB")
	assert.Contains(t, answer(-1, strings.NewReader(start+"login\nhanul\n")), "did not arrive whole")
	assert.Contains(t, admin.post("crawl/sellers", "sellerName", strings.Repeat("x", 1<<20)).alerts(), "1 MiB")
	assert.Zero(t, w.count("crawl_sellers"))
}

func TestAnUploadTakesAnEncoding(t *testing.T) {
	t.Parallel()
	w := onSQLite(t)
	admin := w.admin()
	const file = "login,name\nhanul,Gr\xf6\xdfe\nTotal,1\n"

	assert.Contains(t, admin.upload("imports/sellers", file).alerts(), "does not decode at line 2")
	assert.Equal(t, http.StatusBadRequest, admin.upload("imports/sellers", file, "encoding", "klingon").status)
	assert.Contains(t, admin.upload("imports/sellers", file, "encoding", "cp1252").text(), "were skipped: row 3 Total")
	assert.Equal(t, "Größe", w.value("SELECT name FROM crawl_sellers"))
}
