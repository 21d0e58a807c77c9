package crawler

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
)

func (w *world) importSellers(content string, dryRun bool) (sellers.Imported, error) {
	return w.Sellers.Import(w.t.Context(), sheet.File{Content: strings.NewReader(content), Size: int64(len(content))}, dryRun)
}

func (w *world) mustImport(content string, dryRun bool) sellers.Imported {
	w.t.Helper()
	summary, err := w.importSellers(content, dryRun)
	require.NoError(w.t, err)
	return summary
}

// described returns a seller's name, and each schedule's next run.
func (w *world) described(login string) string {
	w.t.Helper()
	seller, err := w.Sellers.Lookup(w.t.Context(), login)
	require.NoError(w.t, err)
	theirs, err := w.Sellers.ListSchedules(w.t.Context(), seller.ID, "", db.Paging{Size: 100})
	require.NoError(w.t, err)
	described := seller.Name
	for _, schedule := range slices.Backward(theirs.Content) {
		require.NotNil(w.t, schedule.NextRunAt)
		described += fmt.Sprintf(", %s next at %s", *schedule.CronExpression, schedule.NextRunAt.Format(time.TimeOnly))
	}
	return described
}

func TestImportingSellers(t *testing.T) {
	eachIdle(t, func(t *testing.T, w *world) {
		const file = "아이디,상호,일정,메모\nhanul,하늘 상회,０ 9\u00a0* * *,x\nbomnal,,\n"
		assert.Equal(t, sellers.Imported{Added: 2, Ignored: sheet.Ignored{IgnoredColumns: []string{"메모"}}, DryRun: true}, w.mustImport(file, true))
		assert.Zero(t, w.count("crawl_sellers"))
		assert.Equal(t, 2, w.mustImport(file, false).Added)
		assert.Equal(t, 2, w.mustImport(file, false).Unchanged)
		assert.Equal(t, "하늘 상회, 0 9 * * * next at 00:00:00", w.described("hanul"))
		assert.Equal(t, "bomnal", w.described("bomnal"))

		_, _, err := w.startOrJoin("bomnal", false) // which makes a schedule with no time
		require.NoError(t, err)
		assert.Equal(t, sellers.Imported{Updated: 2}, w.mustImport("login,name,cron\nHANUL,,0 10 * * *\nbomnal,봄날,0 11 * * *", false))
		assert.Equal(t, sellers.Imported{Unchanged: 2}, w.mustImport("login\nhanul\nbomnal", false))
		assert.Equal(t, "하늘 상회, 0 10 * * * next at 01:00:00", w.described("hanul"))
		assert.Equal(t, "봄날, 0 11 * * * next at 02:00:00", w.described("bomnal"))
	})
}

func TestAFaultImportsNoSeller(t *testing.T) {
	eachIdle(t, func(t *testing.T, w *world) {
		faultsOf := func(rows string) (places []string) {
			_, err := w.importSellers("login,cron\n"+rows, false)
			refusal, refused := errors.AsType[*apperr.Error](err)
			require.True(t, refused, err)
			for _, field := range refusal.Fields {
				places = append(places, field.Name)
			}
			return places
		}
		assert.Equal(t, []string{"row 3, column A (login)", "row 3, column B (cron)", "row 4, column A (login)"}, faultsOf("hanul,\nshops/x,daily-ish\nHanul,"))
		assert.Zero(t, w.count("crawl_sellers"))

		w.mustImport("login,cron\nhanul,0 9 * * *", false)
		_, err := db.Returning(t.Context(), w.db, func(ctx context.Context, tx *db.Tx) (sellers.Schedule, error) {
			return w.Sellers.AddSchedule(ctx, tx, 1, sellers.ScheduleEdit{CronExpression: new("0 21 * * *")})
		})
		require.NoError(t, err)
		assert.Equal(t, 1, w.mustImport("login,cron\nhanul,0 21 * * *", false).Unchanged)
		assert.Equal(t, []string{"row 3, column B (cron)"}, faultsOf("bomnal,\nhanul,0 10 * * *"), "which schedule is meant?")
		assert.Equal(t, 1, w.count("crawl_sellers"))
	})
}

func TestImportingSellersAsPeopleListThem(t *testing.T) {
	eachIdle(t, func(t *testing.T, w *world) {
		const file = "아이디,상호,수집 주기\nhanul,\"하늘\r\n상회\",매일 09:00\nbomnal,,6시간\n합계,2곳\n"
		assert.Equal(t, []sheet.SkippedRow{{Row: 4, Text: "합계"}}, w.mustImport(file, false).SkippedRows)
		assert.Equal(t, 2, w.mustImport(file, false).Unchanged)
		assert.Equal(t, "하늘 상회, 0 9 * * * next at 00:00:00", w.described("hanul"))
		assert.Contains(t, w.described("bomnal"), "rate(6 hours)")
		assert.Equal(t, sellers.Imported{Added: 1, Unchanged: 1}, w.mustImport("hanul\ndal_2.shop\n", false))

		for _, word := range []string{"메모", "---", "n.a.", "(none)", "**hanul**,x"} {
			_, err := w.importSellers("login,name\n"+word+"\nbyeol", false)
			assert.True(t, apperr.Is(err, apperr.Invalid), word)
		}
		assert.Equal(t, 3, w.count("crawl_sellers"))

		_, _, err := w.startOrJoin("하늘", false)
		require.NoError(t, err)
		assert.Equal(t, 1, w.mustImport("login\n하늘", false).Unchanged, "a login that is registered is one")
	})
}

// shops describes every seller, oldest first.
func (w *world) shops() (all []string) {
	w.t.Helper()
	require.NoError(w.t, w.Sellers.Walk(w.t.Context(), func(some []sellers.Seller) error {
		for _, s := range some {
			all = append(all, fmt.Sprintf("%s|%s|%s|%s|%t", s.Label(), s.Name, s.Kind(), s.Host, s.Own))
		}
		return nil
	}))
	return all
}

// importFault returns the one fault of a file.
func (w *world) importFault(content string) string {
	w.t.Helper()
	_, err := w.importSellers(content, false)
	refusal, refused := errors.AsType[*apperr.Error](err)
	require.True(w.t, refused, "%.200q gave %v", content, err)
	require.Len(w.t, refusal.Fields, 1, "%.200q", content)
	return refusal.Fields[0].Name + ": " + refusal.Fields[0].Message
}

const sellerPage = "https://m.web.mustit.co.kr/mini_shop?sellerId="

func TestImportingShopsByAddress(t *testing.T) {
	eachIdle(t, func(t *testing.T, w *world) {
		const file = "아이디,쇼핑몰 주소,상호,자사,일정\n" +
			",https://www.a.example/?utm_source=x,가게,예,6시간\n" +
			"hanul,-,,X,\n" +
			"-," + sellerPage + "bomnal,,,\n" +
			"Dal.kr," + sellerPage + "dal.kr,,no,\n" +
			"b.example/en,,,Y,\n"
		assert.Equal(t, sellers.Imported{Added: 5}, w.mustImport(file, false))
		assert.Equal(t, sellers.Imported{Unchanged: 5}, w.mustImport(file, false))
		assert.Equal(t, []string{
			"https://www.a.example|가게||a.example|true", "hanul|hanul|MUSTIT|MustIt|false",
			"bomnal|bomnal|MUSTIT|MustIt|false", "dal.kr|dal.kr|MUSTIT|MustIt|false",
			"https://b.example/en|b.example/en||b.example|true",
		}, w.shops())
		assert.Contains(t, w.described("https://a.example"), "rate(6 hours)")

		assert.Equal(t, sellers.Imported{Updated: 2, Unchanged: 1},
			w.mustImport("Website,own\nA.example,FALSE\nb.example/en/,\n"+sellerPage+"HANUL,✔️", false))
		assert.Equal(t, "https://www.a.example|가게||a.example|false", w.shops()[0])
		assert.Equal(t, "hanul|hanul|MUSTIT|MustIt|true", w.shops()[1])

		assert.Equal(t, sellers.Imported{Added: 4, Unchanged: 2},
			w.mustImport("http://a.example\ndal.kr\nc.myshopify.com\n가게.한국\nj.doe\ndal_2.shop\n", false))
		assert.Equal(t, 2, w.count("crawl_sellers WHERE login IN ('j.doe', 'dal_2.shop')"))
		assert.Equal(t, 4, w.count("crawl_sellers WHERE url IS NOT NULL"))
	})
}

func TestARowMustNameOneShop(t *testing.T) {
	eachIdle(t, func(t *testing.T, w *world) {
		for file, fault := range map[string]string{
			"name,own\nx,yes":                                "lacks the column login (아이디) / url",
			"url,name\n,x":                                   "column A (url): is empty",
			"login,url,name\n,,x":                            "column A (login): is empty",
			"login,url\nhanul,a.example":                     "column B (url): is not the page on MustIt",
			"login,url\nhanul," + sellerPage + "bomnal":      "column B (url): is not the page on MustIt",
			"url\na.example\nHTTP://WWW.A.example/":          "is in row 2 too",
			"login,url\nHanul,\n," + sellerPage + "hanul":    "row 3, column B (url)",
			"url\nhttps://mustit.co.kr/":                     "names no seller",
			"url\nhanul":                                     "write the shop's address",
			"url\nn/a":                                       "write the shop's address",
			"url\nn.a":                                       "does not look like",
			"url\nhttps://a.example/en.":                     "does not look like",
			"url\nlist.csv":                                  "does not look like",
			"url\nhttps://a.example/ (closed)":               "does not look like",
			"url\n\"https://a.example/,https://b.example/\"": "does not look like",
			"login\nhanul\nURL\na.example":                   "repeats the header",
			"url,own\na.example,maybe":                       "column B (own): \"maybe\" is neither",
			"url,own\na.example,x\nb.example,":               "can mean yes or no",
		} {
			assert.Contains(t, w.importFault(file), fault, file)
		}
		assert.Zero(t, w.count("crawl_sellers"))

		assert.Len(t, w.mustImport("url\na.example\n출처: https://b.example", false).SkippedRows, 1)
		dbtest.Exec(t, w.db, "UPDATE crawl_sellers SET status = ?", sellers.Deleting)
		assert.Contains(t, w.importFault("url\na.example\nb.example"),
			"row 2, column A (url): this seller is being deleted")
	})
}

// linkedBook returns a workbook with one cell under a title. A link that starts with = is its formula.
func linkedBook(t *testing.T, title, shown, link string) string {
	book, out := excelize.NewFile(), &strings.Builder{}
	if formula, isFormula := strings.CutPrefix(link, "="); isFormula {
		rows, err := book.NewStreamWriter("Sheet1") // the only way to save a formula's result
		require.NoError(t, err)
		require.NoError(t, errors.Join(rows.SetRow("B1", []any{title}),
			rows.SetRow("B2", []any{excelize.Cell{Formula: formula, Value: shown}}), rows.Flush()))
	} else {
		require.NoError(t, errors.Join(book.SetSheetCol("Sheet1", "B1", &[]string{title, shown}),
			book.SetCellHyperLink("Sheet1", "B2", link, "External")))
	}
	require.NoError(t, book.Write(out))
	return out.String()
}

func TestALinkInAWorkbookIsNotMisread(t *testing.T) {
	eachIdle(t, func(t *testing.T, w *world) {
		w.mustImport("https://a.example\nhanul\nme@a.example", false)
		for _, c := range [][3]string{
			{"url", "바로가기", "https://a.example/"}, {"url", "A.P.C.", "https://a.example/"},
			{"url", "a.example", "http://www.a.example/"}, {"url", "hanul", sellerPage + "hanul"},
			{"url", "Shop", `=HYPERLINK("https://a.example","Shop")`},
			{"url", "", `=HYPERLINK("https://a.example","Shop")`},
			{"login", "hanul", sellerPage + "hanul"}, {"login", "hanul", "https://mustit.co.kr/product/1"},
			{"login", "me@a.example", "mailto:me@a.example"},
		} {
			assert.Equal(t, sellers.Imported{Unchanged: 1}, w.mustImport(linkedBook(t, c[0], c[1], c[2]), false), c)
		}
		for _, c := range [][3]string{
			{"url", "b.example", "https://a.example"}, {"url", "https://b.example/…", "https://b.example/long"},
			{"login", "Nike", "https://b.example"}, {"shops", "Nike", `=HYPERLINK("https://b.example","Nike")`},
			{"login", "hanul", sellerPage + "bomnal"}, {"url", "b.example", `=HYPERLINK(C2,"b.example")`},
			{"url", "", `=HYPERLINK("https://"&C2)`},
		} {
			fault := w.importFault(linkedBook(t, c[0], c[1], c[2]))
			assert.Regexp(t, "^row 2, column B.* (links to|is a link)", fault, c)
		}
	})
}
