package crawler

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
)

func (w *world) importSellers(content string, dryRun bool) (SellerImport, error) {
	return w.ImportSellers(w.t.Context(), sheet.File{Content: strings.NewReader(content), Size: int64(len(content))}, dryRun)
}

func (w *world) mustImport(content string, dryRun bool) SellerImport {
	w.t.Helper()
	summary, err := w.importSellers(content, dryRun)
	require.NoError(w.t, err)
	return summary
}

// described returns a seller's name, and each schedule's next run.
func (w *world) described(login string) string {
	w.t.Helper()
	seller, err := w.SellerNamed(w.t.Context(), login)
	require.NoError(w.t, err)
	theirs, err := schedules.All(w.t.Context(), w.db, "WHERE seller_id = ? ORDER BY id", seller.ID)
	require.NoError(w.t, errors.Join(err, w.describeSchedules(w.t.Context(), w.db, theirs)))
	described := seller.Name
	for _, schedule := range theirs {
		require.NotNil(w.t, schedule.NextRunAt)
		described += fmt.Sprintf(", %s next at %s", *schedule.CronExpression, schedule.NextRunAt.Format(time.TimeOnly))
	}
	return described
}

func TestImportingSellers(t *testing.T) {
	eachIdle(t, func(t *testing.T, w *world) {
		const file = "아이디,상호,일정,메모\nhanul,하늘 상회,０ 9\u00a0* * *,x\nbomnal,,\n"
		assert.Equal(t, SellerImport{Added: 2, Unread: sheet.Unread{IgnoredColumns: []string{"메모"}}, DryRun: true}, w.mustImport(file, true))
		assert.Zero(t, w.count("crawl_sellers"))
		assert.Equal(t, 2, w.mustImport(file, false).Added)
		assert.Equal(t, 2, w.mustImport(file, false).Unchanged)
		assert.Equal(t, "하늘 상회, 0 9 * * * next at 00:00:00", w.described("hanul"))
		assert.Equal(t, "bomnal", w.described("bomnal"))

		_, _, err := w.StartOrJoin(t.Context(), "bomnal", false) // which makes a schedule with no time
		require.NoError(t, err)
		assert.Equal(t, SellerImport{Updated: 2}, w.mustImport("login,name,cron\nHANUL,,0 10 * * *\nbomnal,봄날,0 11 * * *", false))
		assert.Equal(t, SellerImport{Unchanged: 2}, w.mustImport("login\nhanul\nbomnal", false))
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
		_, err := db.Returning(t.Context(), w.db, func(ctx context.Context, tx *db.Tx) (Schedule, error) {
			return w.AddSchedule(ctx, tx, 1, ScheduleEdit{CronExpression: new("0 21 * * *")})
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
		assert.Equal(t, SellerImport{Added: 1, Unchanged: 1}, w.mustImport("hanul\ndal_2.shop\n", false))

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

func TestSchedulesInWords(t *testing.T) {
	for typed, want := range map[string]string{
		"매일 09:00": "0 9 * * *", "매일 오후 6시 30분": "30 18 * * *", "매일 오전 12시": "0 0 * * *", "오후 12시 반": "30 12 * * *",
		"9:05": "5 9 * * *", "Daily at 9:30 PM": "30 21 * * *", "매일 09:00, 21:00": "0 9,21 * * *", "매일": "@daily", "매시간": "@hourly",
		"평일 9시": "0 9 * * MON-FRI", "매주 월요일 09:00": "0 9 * * MON", "매주 일 9시": "0 9 * * SUN", "매월 1일 09:00": "0 9 1 * *",
		"6시간": "rate(6 hours)", "매 30분마다": "rate(30 minutes)", "1일": "rate(1 day)", "every 6 hours": "rate(6 hours)", "6h": "rate(6 hours)",
		"0 9 * * *": "0 9 * * *", "@weekly": "@weekly", "rate(2 days)": "rate(2 days)", "": "",
	} {
		expression, err := scheduleOfCell(typed)
		require.NoError(t, err, typed)
		assert.Equal(t, want, expression, typed)
	}
	for _, typed := range []string{"6", "가끔", "매일 9", "매일 25:00", "오전 13시", "매일 09:00, 21:30", "매일 오후 1시, 6시", "1시간 30분", "매월 31일 9시"} {
		_, err := scheduleOfCell(typed)
		assert.ErrorContains(t, err, "is not a schedule", typed)
	}
}
