package e2e

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
)

// BenchmarkStatement times the download of a month's statement from a fresh server on SQLite, and reports the server's
// peak memory. It fails if that grows by more than a quarter from one size to the next. Give -benchtime 1x.
//
// A workbook is judged from 100,000 rows on: excelize keeps 16 MiB of rows in memory before it turns to a file, and
// 10,000 rows do not fill that.
func BenchmarkStatement(b *testing.B) {
	months := []struct {
		name string
		rows int
	}{{"2026-01", 10_000}, {"2026-02", 100_000}, {"2026-03", 300_000}}
	w := newWorld(b, dbtest.NewURL(b, db.SQLite))
	s := w.serve()
	from := s.openStall(0)
	s.stop()
	for _, month := range months {
		w.fillLedger(from.id, month.name, month.rows)
	}

	for _, format := range []string{"xlsx", "csv"} {
		var peaks [3]float64
		for i, month := range months {
			b.Run(fmt.Sprintf("%s-%d-rows", format, month.rows), func(b *testing.B) {
				s := w.serve().as(from.owner.AccessToken)
				var r reply
				for b.Loop() {
					r = s.get(shopAPI + "/stores/" + from.id + "/statement?month=" + month.name + "&format=" + format)
				}
				peaks[i] = s.peakSoFar(b)
				s.stop()
				require.Equal(b, http.StatusOK, r.status, "%.200s", r.body)
				require.Equal(b, 1+month.rows, countRows(b, format, r.body))
				b.ReportMetric(peaks[i], "peak-MB")
			})
			if i > 0 && peaks[i-1] > 0 && (format != "xlsx" || i > 1) {
				assert.LessOrEqual(b, peaks[i], 1.25*peaks[i-1], "the memory for %d rows of %s", month.rows, format)
			}
		}
	}
}

// fillLedger writes the rows directly, since selling that much would take minutes.
func (w *world) fillLedger(storeID, month string, count int) {
	start, err := time.Parse(time.DateOnly, month+"-02")
	require.NoError(w.t, err)
	var rows [][]any
	for i := range count / 2 {
		orderID, at := event.NewID(), start.Add(time.Duration(i)*10*time.Second)
		rows = append(rows, []any{event.NewID(), at, storeID, order.SaleEntry, unitPrice, orderID},
			[]any{event.NewID(), at, storeID, order.CommissionEntry, -unitPrice / 10, orderID})
	}
	require.NoError(w.t, w.db().Write(w.t.Context(), func(ctx context.Context, tx *db.Tx) error {
		return tx.InsertRows(ctx, "order_ledger (id, created_at, store_id, kind, amount, order_id)", rows)
	}))
}

// peakSoFar is the most that a running process has had resident, in megabytes.
func (p *process) peakSoFar(t testing.TB) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.command.Process.Pid))
	require.NoError(t, err)
	kilobytes, err := strconv.ParseFloat(string(highWaterMark.FindSubmatch(status)[1]), 64)
	require.NoError(t, err)
	return kilobytes * 1024 / 1e6
}

func countRows(t testing.TB, format, file string) (count int) {
	if format == "csv" {
		return strings.Count(file, "\n")
	}
	book, err := excelize.OpenReader(strings.NewReader(file))
	require.NoError(t, err)
	defer book.Close()
	rows, err := book.Rows(book.GetSheetName(0))
	require.NoError(t, err)
	for rows.Next() {
		count++
	}
	require.NoError(t, rows.Close())
	return count
}
