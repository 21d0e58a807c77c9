package e2e

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// withAndWithoutScripts runs a test in two tabs. Each gets a seller of its own, with one schedule.
func withAndWithoutScripts(b browser, s server, name string, test func(t *testing.T, b browser, login string)) {
	for _, scripts := range []string{"with", "without"} {
		b.alone(name+", "+scripts+" scripts", func(t *testing.T, b browser) {
			login := fmt.Sprintf("%s-%d", scripts, s.total(crawlAPI+"/sellers"))
			s.addSchedule(login, "0 9 29 2 *")
			b.allowScripts(scripts == "with")
			test(t, b, login)
		})
	}
}

func TestFormsInABrowser(t *testing.T) {
	w := onSQLite(t).collecting()
	b := openBrowser(t)
	s := w.serve()
	console, stall := s.url+"/console/", s.openStall(1)
	b.signIn(console)
	value := func(t *testing.T, query string, args ...any) string {
		found, err := db.Value[string](t.Context(), w.db(), query, args...)
		require.NoError(t, err)
		return found
	}
	pageOf := func(t *testing.T, login string) string {
		return console + "crawl/sellers/" + value(t, "SELECT id FROM crawl_sellers WHERE login = ?", login)
	}
	const editor = `form.stack[action*="/schedules/"] `

	withAndWithoutScripts(b, s, "two tabs edit one schedule and one seller", func(t *testing.T, first browser, login string) {
		second, page := first.newTab(), pageOf(t, login)
		second.allowScripts(strings.HasPrefix(login, "with-"))
		save := func(b browser, summary, input, text string) {
			b.toFront()
			b.click("summary", summary)
			b.fill(input, text+kb.Enter)
		}
		first.open(page)
		second.open(page)
		save(first, "Change the schedule", editor+"[name=cronExpression]", "30 1 29 2 *")
		first.sees(".notice", "Saved.")
		// A refusal in between must not make the older tab's schedule count as edited.
		save(second, "Change the schedule", editor+"[name=refreshAfter]", "soon")
		second.sees("[role=alert]", "must be a duration")
		second.fill(editor+"[name=refreshAfter]", "2d"+kb.Enter)
		second.sees("#schedules", "2d")
		assert.Equal(t, page, evaluate[string](second, "location.href"))
		assert.Contains(t, second.texts("#schedules")[0], "30 1 29 2 *")

		first.open(page)
		second.open(page)
		save(first, "Change the seller", "[name=sellerName]", "봄날")
		first.sees("h1", "봄날")
		save(second, "Change the seller", "[name=mustItSellerName]", login+"b")
		second.sees(".title code", login+"b")
		assert.Equal(t, []string{"봄날"}, second.texts("h1"))
	})

	withAndWithoutScripts(b, s, "a refusal is Korean and beside its field", func(t *testing.T, b browser, login string) {
		b.speakKorean()
		b.open(pageOf(t, login))
		b.click("summary", "일정 변경")
		b.fill(editor+"[name=name]", "새벽")
		b.fill(editor+"[name=cronExpression]", "0 25 * * *"+kb.Enter)
		b.sees("[role=alert]", "일정")
		assert.Equal(t, []string{`일정: cron 표현식("0 25 * * *")을 읽을 수 없습니다. ‘시’ 필드("25"): "25" 대신 0부터 23까지의 숫자를 적으세요.`}, b.texts("[role=alert]"))
		b.requireBeside("cronExpression")
		assert.Equal(t, "새벽", b.valueOf(editor+"[name=name]"))
		assert.Equal(t, "0 25 * * *", b.valueOf("[aria-invalid]"))
		b.picture("schedule")

		b.open(console + "webhooks")
		b.fill("[name=url]", "ftp://127.0.0.1/in")
		b.click(".topics label", "order.created")
		b.click("form button", "추가")
		b.sees("[role=alert]", "공백 없이")
		b.requireBeside("url")
		assert.Equal(t, "order.created", b.valueOf(".topics :checked"))

		b.open(console + "crawl/sellers")
		b.click("summary", "판매자 추가")
		b.fill("[name=shop]", login+kb.Enter)
		b.sees("[role=alert]", "이미 등록된 판매자입니다: "+login)
		b.requireBeside("shop")
		assert.Equal(t, login, b.valueOf("[name=shop]"))
		b.picture("seller")
		b.fill("[type=search]", login+kb.Enter) // the page still works, whatever address the browser shows
		b.until(`location.search.includes("q=")`)
		assert.Len(t, b.texts("#list tbody tr"), 1)
	})

	withAndWithoutScripts(b, s, "From after To keeps the filters", func(t *testing.T, b browser, _ string) {
		b.speakKorean()
		for _, try := range []struct{ list, button, field, says string }{
			{"shop/sales", "적용", "from", "시작일: 입력한 날짜(2026-03-02)가 종료일(2026-03-01)보다 늦습니다."},
			{"news/articles", "적용", "to", "종료일: 입력한 날짜(2026-03-01)가 시작일(2026-03-02)보다 앞섭니다."},
			{"news/articles", "CSV", "to", "종료일: 입력한 날짜(2026-03-01)가 시작일(2026-03-02)보다 앞섭니다."},
		} {
			b.open(console + try.list)
			evaluate[string](b, `document.querySelector("[name=from]").value = "2026-03-02"; document.querySelector("[name=to]").value = "2026-03-01"`)
			b.click(".filters button, .exports a", try.button)
			b.sees("[role=alert]", "2026-03-01")
			assert.Equal(t, []string{try.says}, b.texts("[role=alert]"))
			b.requireBeside(try.field)
			assert.Equal(t, "2026-03-02", b.valueOf("[name=from]"))
			assert.Empty(t, b.texts("#list [data-row]"))
		}
		b.picture("filters")
	})

	withAndWithoutScripts(b, s, "an export holds what the filters say", func(t *testing.T, b browser, login string) {
		require.Equal(t, http.StatusCreated, s.as(stall.owner.AccessToken).post("/products",
			fmt.Sprintf(`{"storeId": %q, "name": %q, "price": 1000, "stock": 1}`, stall.id, login)).status)
		b.open(console + "shop/products")
		b.fill("[type=search]", login)
		file := b.download(func() { b.click(".exports > *", "JSON Lines") })
		assert.Contains(t, file, login)
		assert.Equal(t, 1, strings.Count(file, "\n"), file)
		b.picture("products")

		b.fill("[type=search]", "nowhere"+kb.Enter) // Enter applies, and exports nothing
		b.sees("#list", "Nothing matches")
	})

	b.alone("a mended file is asked for again", func(t *testing.T, b browser) {
		file := filepath.Join(t.TempDir(), "sellers.csv")
		require.NoError(t, os.WriteFile(file, []byte("login,cron\nmended,0 25 * * *\n"), 0o600))
		b.speakKorean()
		b.open(console + "crawl/sellers")
		b.click("summary", "파일에서")
		b.do(chromedp.SetUploadFiles(chromedp.CSS("[type=file]"), []string{file}))
		b.click("#import button", "가져오기")
		b.sees("#import [role=alert]", "2행 B열")
		assert.Contains(t, b.texts("#import [role=alert]")[0], "0부터 23까지의 숫자")
		b.picture("import")

		require.NoError(t, os.WriteFile(file, []byte("login,cron\nmended,0 9 29 2 *\n"), 0o600))
		require.NoError(t, os.Chtimes(file, time.Time{}, time.Now().Add(time.Minute)))
		b.click("#import button", "가져오기")
		b.until(`!document.querySelector("#import [data-field], form[aria-busy]")`)
		require.Equal(t, []string{"선택한 뒤에 파일이 바뀌어 보내지 않았습니다. 파일을 다시 선택하세요."}, b.texts("#import [role=alert]"))
		assert.Empty(t, b.valueOf("[type=file]"))
		b.picture("import-again")

		b.do(chromedp.SetUploadFiles(chromedp.CSS("[type=file]"), []string{file}))
		b.click("#import button", "가져오기")
		b.sees("#list tr", "mended")
	})

	b.alone("a form that is sent twice without scripts adds once", func(t *testing.T, b browser) {
		b.allowScripts(false)
		// The browser drops the answer to a double click's first request, and shows that to the second.
		sendTwice := func(form string) {
			evaluate[bool](b, fmt.Sprintf(`{
				const form = document.querySelector(%q), first = new XMLHttpRequest();
				first.open("POST", form.action, false);
				first.send(new URLSearchParams(new FormData(form)));
			}; true`, form))
			b.click(form+" button", "Add")
		}
		b.open(console + "webhooks")
		b.fill("[name=url]", serveOnLoopback(t, http.NotFoundHandler()))
		b.click(".topics label", "order.created")
		sendTwice("form.stack")
		b.sees(".secret", "whsec_")
		assert.Equal(t, 1, w.count("webhooks"))
		assert.Equal(t, []string{value(t, "SELECT secret FROM webhooks")}, b.texts(".secret"))

		b.open(console + "crawl/sellers")
		b.click("summary", "Add a seller")
		b.fill("[name=shop]", "twice")
		b.click("label", "Crawl it now")
		sendTwice("#add-seller form")
		b.until(`document.querySelector("main .notice")`)
		assert.Equal(t, []string{"The seller is added."}, b.texts("main .notice"))

		b.open(pageOf(t, "twice"))
		b.click("summary", "Add a schedule")
		b.fill(`form[action$="/schedules"] [name=name]`, "nightly")
		sendTwice(`form[action$="/schedules"]`)
		b.sees("#schedules", "nightly")
		assert.Equal(t, 1, w.count("crawl_schedules WHERE name = 'nightly'"))
	})
}

// requireBeside fails unless the input of that name is marked, and the page's refusal is in its form, just below it.
func (b browser) requireBeside(name string) {
	b.t.Helper()
	gap := evaluate[float64](b, fmt.Sprintf(`{
		const input = document.querySelector("[aria-invalid][name=%s]"), refusal = input?.form.querySelector("[role=alert]");
		refusal ? refusal.getBoundingClientRect().top - input.getBoundingClientRect().bottom : -1;
	}`, name))
	require.True(b.t, gap >= 0 && gap < 20, "the refusal is %v pixels below %s", gap, name)
}
