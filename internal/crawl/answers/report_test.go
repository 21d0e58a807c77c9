package answers_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"github.com/pabal-dev/pabal/internal/crawl/answers"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/platform/lang"
)

const maya = "몽클레어 마야 다운 패딩 자켓 네이비 1A00134"

// fillWeek makes something of every kind happen, and returns when that began.
func (w *world) fillWeek() time.Time {
	mine, theirs, leaving := w.ownSeller("mine"), w.seller("명품관"), w.seller("leaving")
	w.list(mine, item(1, "1047600", named(maya)))
	w.list(theirs, item(2, "1200000", named(maya)), item(3, "50000"),
		item(4, "", in("USD"), variants("Black / S", "19.9", "Black / M", "25")))
	w.detail(theirs, 2, catalog.Detail{SoldOut: new(true), Stock: new(int64(0))})
	w.list(leaving, item(6, "1"))
	w.list(theirs, item(2, "900000", named(maya)), item(5, "70000", named("=1+1")),
		item(4, "", in("USD"), variants("Black / S", "19.9", "Black / M", "22.5")))
	w.detail(theirs, 2, catalog.Detail{SoldOut: new(false), Stock: new(int64(3))})
	w.delist(theirs, 3)
	w.list(leaving, item(7, "1"))
	w.set(leaving, "status", "DELETING")
	return start
}

func (w *world) report(o answers.ReportOptions) *excelize.File {
	var written bytes.Buffer
	require.NoError(w.t, w.Report(w.t.Context(), &written, o))
	if folder := os.Getenv("PABAL_TEST_KEEP_REPORTS"); folder != "" && o.Language != "" { // to look at them
		require.NoError(w.t, os.WriteFile(filepath.Join(folder, string(o.Language)+".xlsx"), written.Bytes(), 0o600))
	}
	book, err := excelize.OpenReader(&written)
	require.NoError(w.t, err)
	w.t.Cleanup(func() { _ = book.Close() })
	return book
}

func (w *world) rows(book *excelize.File, sheet string) [][]string {
	rows, err := book.GetRows(sheet)
	require.NoError(w.t, err)
	return rows[1:]
}

func TestTheReportHasEveryAnswer(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		since := w.fillWeek()
		book := w.report(answers.ReportOptions{Since: since, Language: lang.English})
		const them = "Shop 명품관"
		for sheet, want := range map[string][][]string{
			"Price drops": {
				{maya, "Moncler", them, "", "1,200,000", "900,000", "KRW", "-25.00%", "2026-03-02 14:00", "2"},
				{"Jacket 4", "Moncler", them, "Black / M", "25", "22.50", "USD", "-10.00%", "2026-03-02 14:00", "4"},
			},
			"Restocks":   {{maya, "Moncler", them, "", "900,000", "KRW", "2026-03-02 15:00", "2"}},
			"New items":  {{"=1+1", "Moncler", them, "70,000", "KRW", "2026-03-02 14:00", "5"}},
			"Gone items": {{"Jacket 3", "Moncler", them, "50,000", "KRW", "2026-03-02 16:00", "3"}},
			"Undercuts": {{maya, "Moncler", "Shop mine", "1,047,600", them, "900,000", "KRW", "147,600", "14.09%", "1",
				"Model code", "2026-03-02 10:00", "2026-03-02 14:00", "1"}},
			"Options": {
				{maya, "Moncler", "Shop mine", "", "1,047,600", "KRW", "", "", "1"},
				{maya, "Moncler", them, "", "900,000", "KRW", "3", "In stock", "2"},
				{"Jacket 4", "Moncler", them, "Black / S", "19.90", "USD", "", "In stock", "4"},
				{"Jacket 4", "Moncler", them, "Black / M", "22.50", "USD", "", "In stock", "4"},
				{"=1+1", "Moncler", them, "", "70,000", "KRW", "", "", "5"},
			},
		} {
			require.Equal(t, want, w.rows(book, sheet), sheet)
		}
		require.Contains(t, w.rows(book, "Summary"), []string{"Period", "", "2026-03-02 09:00 to 2026-03-02 17:00"})
		_, address, err := book.GetCellHyperLink("Undercuts", "E2")
		require.NoError(t, err)
		require.Equal(t, "https://shop.example/product/2", address)

		glance, err := w.Glance(t.Context(), since)
		require.NoError(t, err)
		require.Equal(t, []int{2, 1}, []int{len(glance.TopDrops), len(glance.TopUndercuts)})
		glance.TopDrops, glance.TopUndercuts = nil, nil
		require.Equal(t, answers.Glance{Drops: 2, Restocks: 1, NewItems: 1, GoneItems: 1, Undercuts: 1}, glance)

		korean := w.report(answers.ReportOptions{Since: since, Brand: "moncler", Language: lang.Korean})
		require.Equal(t, []string{"요약", "가격 인하", "재입고", "신규 상품", "판매 종료", "더 싼 경쟁사", "옵션별 현황"},
			korean.GetSheetList())
		require.Contains(t, w.rows(korean, "요약"), []string{"브랜드", "", "moncler"})

		for _, nothing := range []answers.ReportOptions{{Brand: "Gucci"}, {Words: "belt"}, {SellerID: 999_999}} {
			empty := w.report(nothing)
			for _, sheet := range empty.GetSheetList()[1:] {
				require.Empty(t, w.rows(empty, sheet), sheet)
			}
		}
	})
}

func TestAReportOfThePastEndsWithItsPeriod(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		shop := w.seller("a")
		w.list(shop, item(1, "100"), item(2, "100"))
		w.list(shop, item(1, "80"))
		until := w.list(shop, item(1, "120"), item(2, "50"), item(3, "10"))
		book := w.report(answers.ReportOptions{Until: until})
		drops := w.rows(book, "Price drops")
		require.Len(t, drops, 1)
		require.Equal(t, []string{"100", "80"}, drops[0][4:6])
		require.Empty(t, w.rows(book, "New items"))
	})
}
