package e2e

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

// awaitRefresh returns once the page has dealt with a refresh that began after the call. It makes one
// at a time, so it has dealt with the first when the second has ended.
func (b browser) awaitRefresh() {
	b.t.Helper()
	since := evaluate[float64](b, `performance.now()`)
	b.until(fmt.Sprintf(`performance.getEntriesByType("resource").filter((r) => r.initiatorType === "fetch" && r.startTime > %f).length >= 2`, since))
}

func TestALiveListKeepsItsRowsInPlace(t *testing.T) {
	w := onSQLite(t)
	b := openBrowser(t)
	s := w.serve()
	console, stall := s.url+"/console/", s.openStall(1)
	customer := s.as(s.signUp("customer").AccessToken)
	b.signIn(console)
	const notice = "#behind p:not([hidden])"
	// pointAt moves the pointer onto an element, and returns where that is.
	pointAt := func(b browser, selector string) [2]float64 {
		at := evaluate[[2]float64](b, fmt.Sprintf(`{
			const box = document.querySelector(%q).getClientRects()[0];
			[box.x + box.width / 2, box.y + box.height / 2];
		}`, selector))
		b.do(chromedp.MouseEvent(chromedp.MouseMoved, at[0], at[1]))
		return at
	}

	b.alone("a click opens the order that was under the pointer", func(t *testing.T, b browser) {
		first := customer.payableOrder(stall)
		b.open(console + "shop/orders")
		at := pointAt(b, "#list tbody a")
		customer.payableOrder(stall)
		require.Equal(t, http.StatusOK, customer.post("/orders/"+first.ID+"/cancel", "{}").status)
		b.sees("#list tbody tr", "Cancelled") // a row is still kept up to date where it stands
		assert.Len(t, b.texts("#list tbody tr"), 1)
		assert.Equal(t, []string{"There are newer rows.\nShow the latest"}, b.texts(notice))
		b.picture("newer-rows")
		b.do(chromedp.MouseClickXY(at[0], at[1]))
		b.until(`location.pathname.includes("/orders/")`)
		assert.Contains(t, evaluate[string](b, "location.pathname"), first.ID)
	})

	b.alone("the page says why it is behind", func(t *testing.T, b browser) {
		s.addSchedule("older", "")
		s.addSchedule("newer", "")
		rename := func(login, name string) {
			dbtest.Exec(t, w.db(), "UPDATE crawl_sellers SET name = ? WHERE login = ?", name, login)
		}
		b.open(console + "crawl/sellers")
		evaluate[bool](b, `getSelection().selectAllChildren(document.querySelector("#list .hint")); true`)
		rename("newer", "Selected")
		rename("older", "Untouched")
		b.awaitRefresh()
		require.Equal(t, []string{"Updates are paused where you are working.\nShow the latest"}, b.texts(notice))
		assert.Equal(t, []string{"newer", "Untouched"}, b.texts("#list b"))
		evaluate[bool](b, `getSelection().removeAllRanges(); true`)
		b.sees("#list b", "Selected")
		assert.Empty(t, b.texts(notice))

		// A row that grows would push the next from under the pointer.
		pointAt(b, "#list tbody tr:last-child a")
		rename("newer", fmt.Sprintf("%0200d", 0))
		b.sees(notice, "Updates are paused")
		assert.Equal(t, []string{"Selected", "Untouched"}, b.texts("#list b"))

		b.click("#live", "Refresh by itself")
		b.sees(notice, "Updates are switched off.")
		s.addSchedule("newest", "")
		b.withoutReload(func() {
			b.click(notice+" button", "Show the latest")
			b.sees("#list b", "newest")
		})
	})

	b.alone("a row that has left the list stays, faded", func(t *testing.T, b browser) {
		b.speakKorean()
		s.addSchedule("ailing-a", "")
		s.addSchedule("ailing-b", "")
		dbtest.Exec(t, w.db(), "UPDATE crawl_sellers SET consecutive_failures = 1 WHERE login LIKE 'ailing%'")
		b.open(console + "crawl/sellers?show=failing")
		dbtest.Exec(t, w.db(), "UPDATE crawl_sellers SET consecutive_failures = 0 WHERE login = 'ailing-b'")
		b.until(`document.querySelector(".outdated") || document.querySelectorAll("#list b").length < 2`)
		require.Equal(t, []string{"ailing-b"}, b.texts(".outdated b"))
		b.picture("left-row")
		b.click(notice+" button", "최신 내용 보기")
		b.until(`!document.querySelector("` + notice + `")`)
		assert.Equal(t, []string{"ailing-a"}, b.texts("#list b"))
	})
}
