package order_test

import (
	"fmt"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

func TestOneTrackingNumberGoesToOneAddress(t *testing.T) {
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		run := newStalls(t, url)
		elsewhere := func(s stall) string {
			basket := s.basket(1)
			basket.Shipping.Address = "부산 중구 지어낸길 2"
			return s.pay(basket)
		}
		run("one order at a time", func(_ *testing.T, s stall) {
			s.shipped(1)
			s.shipped(1) // in the same box
			id := elsewhere(s)
			s.do(s.owner, id, "ship", parcel).Refused(http.StatusConflict, "PARCEL_GOES_ELSEWHERE")
			const byHand = `{"carrier": "직접 배송", "trackingNumber": "없음"}`
			s.must(s.owner, id, "ship", byHand)
			s.must(s.owner, s.paid(1), "ship", byHand)
		})
		run("with and without hyphens", func(_ *testing.T, s stall) {
			s.must(s.owner, s.paid(1), "ship", `{"carrier": "Post", "trackingNumber": "6543-2109-8765"}`)
			s.do(s.owner, elsewhere(s), "ship", `{"carrier": "Post", "trackingNumber": "654321098765"}`).
				Refused(http.StatusConflict, "PARCEL_GOES_ELSEWHERE")
		})
		run("at the same moment", func(t *testing.T, s stall) {
			var ids []string
			for house := range 6 {
				basket := s.basket(1)
				basket.Shipping.Address = fmt.Sprint("부산 중구 지어낸길 ", house)
				ids = append(ids, s.pay(basket))
			}
			var shipping sync.WaitGroup
			var sent atomic.Int64
			for _, id := range ids {
				shipping.Go(func() {
					if s.do(s.owner, id, "ship", parcel).Code == http.StatusOK {
						sent.Add(1)
					}
				})
			}
			shipping.Wait()
			assert.EqualValues(t, 1, sent.Load())
		})
		run("in a file", func(t *testing.T, s stall) {
			first, second := s.paid(1), elsewhere(s)
			load := func(a, b string) int {
				file := fmt.Sprintf("orderId,trackingNumber\n%s,%s\n%s,%s\n", first, a, second, b)
				return s.Call(s.owner, "POST", "/orders/shipments?carrier=Post", file, "Content-Type", "text/csv").Code
			}
			assert.Equal(t, http.StatusBadRequest, load("1111222233", "1111222233"))
			assert.Equal(t, event.Unshipped, s.fulfilment(first))
			assert.Equal(t, http.StatusOK, load("1111222233", "4444555566"))
			assert.Equal(t, http.StatusOK, load("4444555566", "1111222233"), "the labels were swapped")
		})
	})
}
