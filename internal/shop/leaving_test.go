package shop_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
	"github.com/pabal-dev/pabal/internal/shop/user"
)

// stocked returns the body of an order for one unit from a new store.
func stocked(w *shoptest.World, owner token.User) (storeID, basket string) {
	storeID = w.OpenStore(owner)
	productID := w.AddProduct(storeID, 1000, 100)
	w.Settle()
	return storeID, shoptest.JSON(w, order.Basket{StoreID: storeID, Items: []order.BasketItem{shoptest.Item(productID, 1)}})
}

func TestLeavingWaitsForWhatIsOpen(t *testing.T) {
	t.Parallel()
	w := shoptest.New(t, shoptest.Databases.NewURL(t, db.SQLite))
	owner, kim := newPerson(w, token.Owner), newPerson(w, token.Customer)
	storeID, basket := stocked(w, owner.user())
	place := func() string {
		return webtest.Decode[order.WholeOrder](kim.call("POST", "/orders", basket), http.StatusCreated).ID
	}
	kim.call("DELETE", "/users/me", `{"password": "a wrong guess"}`).Refused(http.StatusForbidden, "WRONG_PASSWORD")
	owner.leave().Refused(http.StatusConflict, "HAS_LIVE_STORE")
	first := place()
	kim.leave().Refused(http.StatusConflict, "HAS_OPEN_ORDERS")
	w.Pass(w.Config.Shop.Store.UndoAfter)
	assert.Len(t, shoptest.Published(w, event.UserDeletionUndone, kim.UserID), 1, "the lapse finds it undone")

	for _, id := range []string{first, place()} {
		require.Equal(t, http.StatusOK, kim.call("POST", "/orders/"+id+"/cancel", "").Code)
	}
	w.Settle()
	assert.Equal(t, http.StatusNoContent, kim.leave().Code)
	require.Equal(t, http.StatusNoContent, owner.call("DELETE", "/stores/"+storeID, "").Code)
	assert.Equal(t, http.StatusNoContent, owner.leave().Code)
	w.Pass(time.Hour)
	assert.Equal(t, kim.UserID, w.Order(first).UserID, "the order's record stays")
	assert.Empty(t, w.Audit())
}

func TestLeavingRaces(t *testing.T) {
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		w := shoptest.New(t, url)
		_, basket := stocked(w, w.Owner())

		t.Run("against orders", func(t *testing.T) {
			// The orders set out with the call that closes the account, and not before the password is checked.
			kim := newPerson(w.In(t), token.Customer)
			var placed []webtest.Answer
			kim.w = kim.w.Beside(shoptest.OnlyRoles(user.Name), callingAt(w.Listen(func(out http.ResponseWriter, in *http.Request) {
				if !strings.HasSuffix(in.URL.Path, "close-customer") {
					w.Relay(out, in)
					return
				}
				placed = shoptest.CallAtOnce(4, func(i int) webtest.Answer {
					if i == 0 {
						w.Relay(out, in)
					}
					return w.Call(kim.user(), "POST", "/orders", basket)
				})
			})))
			left := kim.leave()
			orders := dbtest.Count(t, w.DB, "orders WHERE user_id = ?", kim.UserID)
			assert.Equal(t, shoptest.CountCodes(placed)[http.StatusCreated], orders)
			assert.Equal(t, map[bool]int{true: http.StatusNoContent, false: http.StatusConflict}[orders == 0], left.Code)
		})
		t.Run("of the last two admins", func(t *testing.T) {
			admins := []person{newPerson(w.In(t), token.ShopAdmin), newPerson(w.In(t), token.ShopAdmin)}
			answers := shoptest.CallAtOnce(2, func(i int) webtest.Answer { return admins[i].leave() })
			require.Equal(t, map[int]int{http.StatusNoContent: 1, http.StatusConflict: 1}, shoptest.CountCodes(answers))
			w.Settle()
			for i, answer := range answers {
				if answer.Code == http.StatusConflict {
					answer.Refused(http.StatusConflict, "LAST_ADMIN")
					assert.Equal(t, http.StatusCreated, admins[i].call("POST", "/orders", basket).Code)
				}
			}
		})
	})
}

func TestLeavingThatIsCutShortIsUndone(t *testing.T) {
	t.Parallel()
	w := shoptest.New(t, shoptest.Databases.NewURL(t, db.SQLite))
	_, basket := stocked(w, w.Owner())
	ordering := func(p person) int { return w.Call(p.user(), "POST", "/orders", basket).Code }
	// interrupted returns a person whose leaving calls then, once, when Order has closed their account.
	interrupted := func(t *testing.T, then func(person)) person {
		kim := newPerson(w.In(t), token.Customer)
		kim.w = kim.w.Beside(shoptest.OnlyRoles(user.Name), callingAt(w.Listen(func(out http.ResponseWriter, in *http.Request) {
			w.Relay(out, in)
			if interrupt := then; interrupt != nil && strings.HasSuffix(in.URL.Path, "close-customer") {
				then = nil
				interrupt(kim)
			}
		})))
		return kim
	}

	t.Run("by a lost answer", func(t *testing.T) {
		kim := interrupted(t, func(person) { panic(http.ErrAbortHandler) })
		kim.leave().Refused(http.StatusServiceUnavailable, "SERVICE_UNAVAILABLE")
		assert.Equal(t, http.StatusForbidden, ordering(kim))
		w.Settle()
		assert.Equal(t, http.StatusCreated, ordering(kim))
	})
	t.Run("by its lapse, after another change", func(t *testing.T) {
		kim := interrupted(t, func(kim person) {
			kim.patch(`{"name": "김철수"}`)
			w.Pass(w.Config.Shop.Store.UndoAfter)
			assert.Equal(t, http.StatusCreated, ordering(kim))
		})
		assert.Equal(t, http.StatusConflict, kim.leave().Code, "the second try sees that order")
		assert.Equal(t, kim.email, kim.account().Email)
	})
	t.Run("but not by the late news of an earlier refusal", func(t *testing.T) {
		kim := interrupted(t, func(kim person) {
			w.Settle()
			assert.Equal(t, http.StatusForbidden, ordering(kim))
		})
		kim.patch(`{"role": "OWNER"}`)
		storeID := w.OpenStore(token.User{ID: kim.UserID, Role: token.Owner})
		kim.leave().Refused(http.StatusConflict, "HAS_LIVE_STORE")
		require.Equal(t, http.StatusNoContent, w.Admin.Do("DELETE /api/v1/stores/"+storeID, "").Code)
		assert.Equal(t, http.StatusNoContent, kim.leave().Code)
	})
	t.Run("by a missing address", func(t *testing.T) {
		kim := newPerson(w.In(t).Beside(shoptest.OnlyRoles(user.Name)), token.Customer)
		assert.Contains(t, kim.leave().Refused(http.StatusServiceUnavailable, "SERVICE_MISCONFIGURED").Detail, "shop.store_url")
	})
}

func TestLeavingErasesThePersonEverywhere(t *testing.T) {
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		o := newPostOffice(t, url)
		w := o.Beside(func(c *shoptest.Config) { c.Shop.Notification.RetryDelays = []time.Duration{} })
		_, basket := stocked(w, w.Owner())
		// No worker serves the hook, so its events stay queued.
		hook := `{"url": "` + w.Listen(http.NotFound) + `", "topics": ["user.created"]}`
		require.Equal(t, http.StatusCreated, w.Admin.Do("POST /api/v1/ops/webhooks", hook).Code)
		dbtest.Exec(t, w.DB, "INSERT INTO bus_subscriptions (name, topic, ordered) VALUES ('a broker', 'dead.letter', FALSE)")
		stays, kim := newPerson(w, token.Customer), newPerson(w, token.Customer)
		kim.patch(`{"language": "en"}`)
		o.resetToken(kim)
		require.Equal(t, http.StatusCreated, kim.call("POST", "/users/me/addresses", shoptest.JSON(w, homeAddress(7))).Code)
		o.smtp.Answer("RCPT", "451 4.7.1 greylisted")
		placed := webtest.Decode[order.WholeOrder](kim.call("POST", "/orders", basket, "Idempotency-Key", "k"), http.StatusCreated)
		w.Settle()
		require.Equal(t, http.StatusOK, w.Admin.Do("POST /api/v1/orders/"+placed.ID+"/cancel", "").Code)
		w.Pass(10 * time.Minute)
		// An earlier release stored the recipient with a mail's error.
		for table, column := range map[string]string{
			"alerts": "summary", "bus_attempts": "message", "bus_dead_letters": "last_error", "bus_events": "payload",
		} {
			dbtest.Exec(t, w.DB, fmt.Sprintf("UPDATE %s SET %[2]s = REPLACE(%[2]s, '[address]', ?)", table, column), kim.email)
		}
		kim.patch(`{"language": "ko"}`) // still on its way
		require.Subset(t, w.Holding(kim.email), []string{
			"alerts.summary", "bus_attempts.message", "bus_dead_letters.last_error", "bus_events.payload", "users.email",
		})
		require.NotZero(t, dbtest.Count(t, w.DB, "bus_events WHERE topic = 'dead.letter' AND payload LIKE ?", "%"+kim.email+"%"))
		ofTheOther, created := w.Holding(stays.name), storedEvents(w, event.UserCreated, kim.UserID)

		require.Equal(t, http.StatusNoContent, kim.leave().Code)
		kim.requireSignedOut()
		w.Settle()
		traces := []string{kim.email, kim.name, homeAddress(7).Address}
		assert.Empty(t, w.Holding(traces...))
		assert.Equal(t, ofTheOther, w.Holding(stays.name))
		assert.Zero(t, dbtest.Count(t, w.DB, "idempotency_keys WHERE answer LIKE ?", "%"+kim.UserID+"%"))
		for _, table := range []string{"user_refresh_tokens", "user_link_tokens", "user_addresses"} {
			assert.Zero(t, dbtest.Count(t, w.DB, table+" WHERE user_id = ?", kim.UserID), table)
		}

		late := created[0]
		late.EventID = event.NewID()
		receive(w, append(created, late))
		assert.Empty(t, w.Holding(traces...), "as they are stored")
		w.Settle()
		assert.Empty(t, w.Holding(traces...), "once they are handled")
		shoptest.Publish(w, event.UserUpdated, event.User{UserID: kim.UserID, Email: kim.email, Name: kim.name, Version: 2})
		w.Pass(5 * time.Minute)
		assert.Empty(t, w.Holding(traces...), "nor a copy that was stored just after the first erasure")

		again := anonymously(w, "signup", "email", kim.email, "password", secondPassword)
		assert.NotEqual(t, kim.UserID, webtest.Decode[user.Identity](again, http.StatusCreated).UserID)
	})
}
