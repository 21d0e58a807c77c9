package crawler

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/crawl/sellers"
)

func TestASellerIsRegisteredShownAndRenamed(t *testing.T) {
	eachIdle(t, func(t *testing.T, w *world) {
		created := w.post("/sellers", object{"mustItSellerName": " Shop ", "sellerName": "명품 가게"}, "X-Request-Id", "r-1")
		id := data[sellers.Seller](created, http.StatusCreated).ID
		assert.JSONEq(t, `{"success":true,"timestamp":"2026-01-10T03:00:00Z","requestId":"r-1","data":{
			"sellerId":1,"mustItSellerName":"Shop","sellerName":"명품 가게","lastSuccessAt":null,"consecutiveFailures":0,
			"source":"MUSTIT","url":null,"status":"ACTIVE","own":false,"priceSelector":"","soldOutSelector":"","pricesReadAt":null,"stockReadAt":null,
			"createdAt":"2026-01-10T03:00:00Z","updatedAt":"2026-01-10T03:00:00Z"}}`, created.Body.String())

		w.clock.Advance(time.Minute)
		renamed := data[sellers.Seller](w.patch("/sellers", id, object{"sellerName": "Other"}), http.StatusOK)
		assert.Equal(t, []string{"Shop", "Other"}, []string{renamed.Login, renamed.Name})
		assert.Equal(t, w.clock.Now(), renamed.UpdatedAt)
		assert.Equal(t, renamed, data[sellers.Seller](w.get("/sellers/%d", id), http.StatusOK))
		assert.Equal(t, "Shop", data[sellers.Seller](w.patch("/sellers", id, object{"sellerName": nil}), http.StatusOK).Name)

		longest := strings.Repeat("가", maxLoginLength)
		assert.Equal(t, longest, data[sellers.Seller](w.post("/sellers", object{"mustItSellerName": longest}), http.StatusCreated).Name)
	})
}

func TestALoginIsUniqueWhateverItsCase(t *testing.T) {
	eachIdle(t, func(t *testing.T, w *world) {
		w.openShop("shop", 0)
		other := w.openShop("shöp", 0)
		w.post("/sellers", object{"mustItSellerName": "SHOP"}).refused(http.StatusConflict, "DUPLICATE_SELLER", "")
		w.patch("/sellers", other.sellerID, object{"mustItSellerName": "Shop"}).refused(http.StatusConflict, "DUPLICATE_SELLER", "")
		assert.Equal(t, "shöp", other.seller().Login)
	})
}

func TestALoginCanBeChangedExceptDuringARun(t *testing.T) {
	eachIdle(t, func(t *testing.T, w *world) {
		s := w.openShop("shpo", 0)
		w.site.AddShop("shop", 1)
		rename := func(login string) answer { return w.patch("/sellers", s.sellerID, object{"mustItSellerName": login}) }
		assert.Equal(t, "shop", data[sellers.Seller](rename("shop"), http.StatusOK).Login)

		meta := s.trigger()
		rename("other").refused(http.StatusConflict, "SELLER_IN_USE", "")
		assert.Equal(t, "Shop", data[sellers.Seller](rename("Shop"), http.StatusOK).Login)
		w.start()
		w.finish(meta.RunID)
		assert.Equal(t, "other", data[sellers.Seller](rename("other"), http.StatusOK).Login)
	})
}
