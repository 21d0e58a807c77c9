package order_test

import (
	"bytes"
	"context"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/payment"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

func TestLedger(t *testing.T) {
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		run := newStalls(t, url)
		run("a payout is never above what is owed, which a later refund can make negative", func(t *testing.T, s stall) {
			id := s.closed()
			s.transfer("payouts", 13_801, "too much").Refused(http.StatusConflict, "PAYOUT_TOO_LARGE")
			require.Equal(t, http.StatusCreated, s.transfer("payouts", 13_000, "first").Code)
			s.transfer("payouts", 1, "first").Refused(http.StatusConflict, "REFERENCE_TAKEN")
			s.do(s.owner, id, "refunds", s.coats(1, ""))
			assert.Equal(t, order.Balance{Sales: 15_000, Refunds: 12_000, PaidOut: 13_000, Owed: -10_000}, s.balance(),
				"a refund counts from when it is recorded")
			s.transfer("payouts", 1, "second").Refused(http.StatusConflict, "PAYOUT_TOO_LARGE")
			s.transfer("repayments", 13_001, "back").Refused(http.StatusConflict, "REPAYMENT_TOO_LARGE")
			require.Equal(t, http.StatusCreated, s.transfer("repayments", 10_000, "back").Code)
			assert.Zero(t, s.balance().Owed)
		})
		run("a statement has one month of the shop's time zone", func(t *testing.T, s stall) {
			first, second := s.closed(), s.shipped(2)
			s.Clock.Advance(time.Date(2026, 4, 1, 0, 0, 0, 0, s.Config.Timezone).Sub(s.Clock.Now()))
			s.must(s.buyer, second, "close", "")
			s.must(s.owner, first, "refunds", `{"amount": 1000}`)
			s.transfer("payouts", 30_000, "=4월")
			path, seller := "/api/v1/stores/"+s.id+"/statement", s.Admin.As(s.owner)

			assert.Len(t, webtest.Get[order.Statement](seller, path+"?month=202603").Content, 2)
			april := webtest.Get[order.Statement](seller, path+"?size=2")
			assert.Equal(t, []int64{13_800, 7500, 5}, []int64{april.OpeningOwed, april.ClosingOwed, april.TotalElements})
			assert.Equal(t, order.Balance{Sales: 27_000, Commission: 2300, Refunds: 1000, PaidOut: 30_000, Owed: -6300}, april.Totals)
			seller.Do("GET "+path+"?month=2026-13&format=csv", "").Refused(http.StatusBadRequest, "VALIDATION_FAILED")

			book, rows := seller.Do("GET "+path+"?month=2026-04&format=xlsx", "").Body.Bytes(), []string{}
			columns := []sheet.Column{{Name: "kind"}, {Name: "amount"}, {Name: "owed"}, {Name: "reference", Optional: true}, {Name: "recordedBy", Optional: true}}
			_, err := sheet.Read(t.Context(), sheet.File{Content: bytes.NewReader(book), Size: int64(len(book))}, columns, func(r *sheet.Row) {
				rows = append(rows, strings.TrimSpace(strings.Join([]string{r.Text("kind"), r.Text("amount"), r.Text("owed"), r.Text("reference"), r.Text("recordedBy")}, " ")))
			})
			require.NoError(t, err)
			assert.Equal(t, []string{
				"SALE 27000 40800", "COMMISSION -2400 38400", "REFUND -1000 37400", "COMMISSION 100 37500", "PAYOUT -30000 7500 =4월",
			}, rows)
		})
		run("a long statement has each row once", func(t *testing.T, s stall) {
			const count = 2500
			rows := make([][]any, count)
			for i := range rows {
				rows[i] = []any{s.id, s.Clock.Now().Add(time.Duration(i/700) * time.Second), event.NewID(), order.PayoutEntry, -1}
			}
			require.NoError(t, s.DB.Write(t.Context(), func(ctx context.Context, tx *db.Tx) error {
				return tx.InsertRows(ctx, "order_ledger (store_id, created_at, id, kind, amount)", rows)
			}))
			file := s.Admin.Do("GET /api/v1/stores/"+s.id+"/statement?format=jsonl", "").Body.String()
			assert.Equal(t, count, strings.Count(file, "\n"))
			assert.True(t, strings.HasSuffix(file, `"owed":-2500}`+"\n"))
		})
	})
}

func TestAfterARestoreNothingIsRepeatedUntilTheBooksAreConfirmed(t *testing.T) {
	stallsOnSQLite(t)("restored", func(t *testing.T, s stall) {
		sent, returned := s.paid(1), s.shipped(2)
		s.closed()
		r := s.askToReturn(returned, event.Defective)
		s.RunJob(payment.ReconcileJob)
		restore := s.Backup()
		s.must(s.owner, sent, "ship", parcel)
		s.decide(s.owner, r, "accept", "")
		s.transfer("payouts", 13_800, "March")
		s.Clock.Advance(time.Hour)
		restore()
		require.Equal(t, http.StatusOK, s.Admin.Do("POST /api/v1/books/hold", "").Code)

		s.followUp(40 * day)
		assert.Empty(t, shoptest.Published(s.World, event.OrderDispatchLate, sent), "it may have been sent")
		goodwill := func() webtest.Answer {
			return s.do(s.owner, returned, "refunds", `{"amount": 100}`, "Idempotency-Key", "k")
		}
		for _, answer := range []webtest.Answer{
			s.do(s.buyer, sent, "cancel", ""), s.decide(s.owner, r, "accept", ""), goodwill(), s.transfer("payouts", 13_800, "again"),
		} {
			answer.Refused(http.StatusServiceUnavailable, "BOOKS_HELD")
		}
		s.Admin.Do("POST /api/v1/books/confirm", "").Refused(http.StatusConflict, "NOT_RECONCILED")

		s.RunJob(payment.ReconcileJob)
		s.Settle()
		s.refunded(returned, coatPrice)
		s.acceptRefundAtToss(returned)
		s.must(s.owner, sent, "ship", parcel)
		forgotten := s.Admin.Do("POST /api/v1/stores/"+s.id+"/payouts", `{"amount": 13800, "reference": "March", "forgotten": true}`)
		require.Equal(t, http.StatusCreated, forgotten.Code)
		s.decide(s.owner, r, "reject", `{"note": "이미 환불했습니다"}`)
		assert.False(t, webtest.Decode[order.Hold](s.Admin.Do("POST /api/v1/books/confirm", ""), http.StatusOK).Held)
		assert.Equal(t, http.StatusCreated, goodwill().Code)
		assert.Zero(t, dbtest.Count(t, s.DB, "alerts WHERE open_cause IS NOT NULL"))
	})
}

func TestExportsOverTheAPI(t *testing.T) {
	stallsOnSQLite(t)("a seller's own", func(t *testing.T, s stall) {
		rival, seller := openStall(s.World, usualTerms()), s.Admin.As(s.owner)
		theirs, old := rival.paid(1), s.shipped(1)
		s.Clock.Advance(day)
		basket := s.basket(2)
		basket.Items = append(basket.Items, shoptest.Item(s.sock, 1))
		id := s.pay(basket)
		s.must(s.owner, id, "refunds", s.coats(1, ""))
		export := func(path string) string {
			answer := seller.Do("GET /api/v1/orders/export"+path, "")
			require.Equal(t, http.StatusOK, answer.Code, answer.Body.String())
			assert.NotContains(t, answer.Body.String(), theirs)
			return answer.Body.String()
		}
		assert.Equal(t, 2, strings.Count(export("?format=jsonl"), "\n"))
		assert.Contains(t, export("?format=csv&to=2026-03-10"), old)
		lines := export("/lines?format=csv&from=2026-03-11")
		assert.Equal(t, 3, strings.Count(lines, "\n"))
		assert.Contains(t, lines, s.key(id)+","+s.coat+",,모직 코트,,12000,2,24000,1,3000,29500,29500,12000,0")
		assert.NotContains(t, lines+export("?format=csv"), shoptest.Address().Phone)
		seller.Do("GET /api/v1/orders/export?storeId="+rival.id, "").Refused(http.StatusForbidden, "FORBIDDEN")
		assert.Contains(t, s.Admin.Do("GET /api/v1/payments/export?format=csv&from=2026-03-11", "").Body.String(), s.key(id)+",29500,29500,12000,17500")

		parcels := export("/parcels?format=csv")
		assert.Contains(t, parcels, "010-5550-0142,04524,서울 중구 지어낸길 77,302호,,모직 코트 × 1 / 모직 코트 × 1,,")
		filled := strings.Replace(parcels, "× 1,,", "× 1,지어낸택배,0042", 1)
		refusal := seller.Do("POST /api/v1/orders/shipments", filled+theirs+",,,,,,,,지어낸택배,7\n").Refused(http.StatusBadRequest, "VALIDATION_FAILED")
		assert.Contains(t, refusal.Fields[0].Name, "row 3")
		assert.Equal(t, event.Unshipped, s.fulfilment(id), "all or nothing")
		assert.Equal(t, 1, webtest.Decode[order.ShipmentSummary](seller.Do("POST /api/v1/orders/shipments", filled), http.StatusOK).Shipped)
		assert.Equal(t, "0042", *s.Order(id).TrackingNumber)
	})
}
