package order_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

func refusal(t *testing.T, answer webtest.Answer, code string) {
	t.Helper()
	assert.Contains(t, answer.Body.String(), `"`+code+`"`)
}

func TestItemsThatTossHasRefundedAreNotRefundedAgain(t *testing.T) {
	run := stallsOnSQLite(t)
	refunded := func(s stall, won int64) (string, order.Return) {
		id := s.shipped(3)
		s.refundAtToss(id, won)
		s.acceptRefundAtToss(id)
		return id, s.askToReturn(id, event.Defective)
	}
	run("their very price", func(t *testing.T, s stall) {
		id, r := refunded(s, coatPrice)
		refusal(t, s.decide(s.owner, r, "accept", ""), "PERHAPS_REFUNDED")
		accepted := webtest.Decode[order.Return](s.decide(s.owner, r, "accept", `{"paidAtToss": true, "restock": true}`), http.StatusOK)
		assert.EqualValues(t, coatPrice, accepted.RefundAmount)
		s.refunded(id, coatPrice)
		assert.EqualValues(t, 2, s.coatsOut())
		refusal(t, s.do(s.owner, id, "refunds", s.coats(1, `, "paidAtToss": true`)), "NOT_REFUNDED_AT_TOSS")
		s.must(s.buyer, id, "close", "")
		assert.Equal(t, order.Balance{Sales: 27_000, Commission: 2400, Owed: 24_600}, s.balance())
	})
	run("less than their price", func(t *testing.T, s stall) {
		id, r := refunded(s, 5000)
		require.Equal(t, http.StatusOK, s.decide(s.owner, r, "accept", `{"paidAtToss": true}`).Code)
		s.refunded(id, coatPrice)
		assert.Zero(t, s.Order(id).RefundedAtToss)
	})
	run("for something else", func(t *testing.T, s stall) {
		id, r := refunded(s, coatPrice)
		require.Equal(t, http.StatusOK, s.decide(s.owner, r, "accept", `{"paidAtToss": false}`).Code)
		s.refunded(id, 2*coatPrice)
	})
}

func TestWhatARestoreLostIsEnteredWhileTheBooksAreHeld(t *testing.T) {
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		newStalls(t, url)("entered", func(t *testing.T, s stall) {
			const sale = `{"amount": 15000, "commission": 1200, "reference": "Lost-1"}`
			const payout = `{"amount": 20000, "reference": "bank-1", "forgotten": true}`
			enter := func(what, body string) webtest.Answer { return s.Admin.Do("POST /api/v1/stores/"+s.id+"/"+what, body) }
			id := s.shipped(2)
			r := s.askToReturn(id, event.Defective)
			s.refundAtToss(id, coatPrice)
			s.acceptRefundAtToss(id)
			refusal(t, enter("forgotten-sales", sale), "BOOKS_NOT_HELD")
			refusal(t, enter("payouts", payout), "PAYOUT_TOO_LARGE")

			require.Equal(t, http.StatusOK, s.Admin.Do("POST /api/v1/books/hold", "").Code)
			refusal(t, s.decide(s.owner, r, "accept", `{"paidAtToss": false}`), "BOOKS_HELD")
			assert.Equal(t, http.StatusOK, s.decide(s.owner, r, "accept", `{"paidAtToss": true}`).Code)
			assert.Equal(t, http.StatusCreated, enter("forgotten-sales", sale).Code)
			assert.Equal(t, http.StatusCreated, enter("payouts", payout).Code)
			refusal(t, enter("forgotten-sales", `{"amount": 1, "commission": 0, "reference": "LOST-1"}`), "REFERENCE_TAKEN")
			refusal(t, enter("forgotten-sales", `{"amount": 1, "commission": 2, "reference": "2"}`), "commission")
			assert.Equal(t, order.Balance{Sales: 15_000, Commission: 1200, PaidOut: 20_000, Owed: -6200}, s.balance())
			s.refunded(id, coatPrice)
		})
	})
}
