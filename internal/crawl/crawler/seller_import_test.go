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

	"github.com/pabal-dev/pabal/internal/backbone/db"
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

		_, _, err := w.StartOrJoin(t.Context(), "bomnal", false) // which makes a schedule with no time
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

		_, _, err := w.StartOrJoin(t.Context(), "하늘", false)
		require.NoError(t, err)
		assert.Equal(t, 1, w.mustImport("login\n하늘", false).Unchanged, "a login that is registered is one")
	})
}
