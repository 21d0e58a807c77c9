package payment_test

import (
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

func TestIdempotencyKeys(t *testing.T) {
	cases := []struct {
		name        string
		effect      tossbox.Effect
		times       int
		lookUpsFail bool
		calls, keys int
		staysOpen   bool
	}{
		{name: "kept while the connection drops", effect: tossbox.Drop(), times: 2, calls: 3, keys: 1},
		{name: "kept while a proxy answers", effect: tossbox.Garbage(), times: 2, calls: 3, keys: 1},
		{name: "kept while the first call is under way", effect: tossbox.ActLate(), times: 1, calls: 4, keys: 1, staysOpen: true},
		{name: "kept for a lost answer, which is replayed", effect: tossbox.ActThenDrop(), times: 1, lookUpsFail: true, calls: 2, keys: 1},
		{name: "not needed again once a look-up has told", effect: tossbox.ActThenRefuse(http.StatusBadRequest, "CARD_PROCESSING_ERROR"), times: 1, calls: 1, keys: 1},
		{name: "renewed after an error and a look-up", effect: tossbox.Refuse(http.StatusBadRequest, "PROVIDER_ERROR"), times: 1, calls: 2, keys: 2},
		{name: "renewed after an error that we do not know", effect: tossbox.Refuse(http.StatusBadRequest, "SOMETHING_NEW"), times: 1, calls: 2, keys: 2},
		{name: "renewed once a 500 is being replayed", effect: tossbox.Refuse(http.StatusInternalServerError, brokenToss), times: 1, calls: 3, keys: 2},
		{
			name: "kept after an error without a look-up", effect: tossbox.Refuse(http.StatusBadRequest, "PROVIDER_ERROR"),
			times: 1, lookUpsFail: true, calls: 4, keys: 1, staysOpen: true,
		},
	}
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		w := shoptest.New(t, url, paymentAlone)
		for _, c := range cases {
			try := func(t *testing.T, b *bill, kind tossbox.Kind, start func()) {
				b.fault(kind, c.times, c.effect)
				if c.lookUpsFail {
					b.fault(tossbox.Find, 0, tossbox.Drop())
				}
				start()
				for range 3 {
					b.hint()
				}
				keys := b.calls(kind)
				assert.Len(t, keys, c.calls)
				assert.NotContains(t, keys, "")
				assert.Len(t, slices.Compact(keys), c.keys)
			}
			scenario(t, w, "confirm/"+c.name, func(t *testing.T, b *bill) {
				try(t, b.open(tossbox.Good), tossbox.Confirm, b.pay)
				if c.staysOpen {
					b.is("PAYMENT_REQUEST", uncharged)
				} else {
					b.is("PAYMENT_COMPLETED", charged)
				}
			})
			scenario(t, w, "refund/"+c.name, func(t *testing.T, b *bill) {
				b.reach(completed)
				try(t, b, tossbox.Cancel, b.cancelOrder)
				if c.staysOpen {
					b.is("PAYMENT_COMPLETED cancel-requested", charged)
				} else {
					b.is("PAYMENT_CANCELLED", refunded)
				}
			})
		}

		scenario(t, w, "confirm/kept after a time-out", func(t *testing.T, b *bill) {
			b.open(tossbox.Good).fault(tossbox.Confirm, 0, tossbox.Hang())
			b.in(b.Beside(func(c *shoptest.Config) { c.Shop.Payment.Toss.Timeout = 100 * time.Millisecond })).pay()
			b.is("PAYMENT_REQUEST", uncharged)
			b.Toss.ClearFaults()
			b.retry(1)
			b.is("PAYMENT_COMPLETED", charged)
			assert.Len(t, slices.Compact(b.calls(tossbox.Confirm)), 1)
		})
	})
}
