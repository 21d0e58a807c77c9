package store_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/bus/bustest"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
	"github.com/pabal-dev/pabal/internal/shop/store"
)

const (
	typedProfile = `{"tradeName": " 봄날상회 ", "representative": "홍길동", "address": "서울 중구 예시로 1", "phone": "021234567",
		"email": "seller@shop.example", "businessNumber": "１２３ 45–67891", "mailOrderNumber": "2026-서울중구-0001"}`
	wholeStore = `{"name": "봄날 상회", "description": "니트\r\n\r\n코트", "profile": ` + typedProfile + `,
		"shipping": {"fee": 3000, "freeAbove": 50000}}`
)

var storedProfile = store.Profile{
	TradeName: "봄날상회", Representative: "홍길동", Address: "서울 중구 예시로 1", Phone: "02-123-4567",
	Email: "seller@shop.example", BusinessNumber: "123-45-67891", MailOrderNumber: "2026-서울중구-0001",
}

func (m mall) edit(id, body string) store.Store {
	m.T.Helper()
	return webtest.Decode[store.Store](m.Admin.Do("PATCH /api/v1/stores/"+id, body), http.StatusOK)
}

func (m mall) profile(id string) webtest.Answer {
	return m.Admin.With("").Do("GET /api/v1/stores/"+id+"/profile", "")
}

func termsAndProfile(t *testing.T, m mall) {
	created := webtest.Decode[store.Store](m.Call(m.owner, "POST", "/stores", wholeStore), http.StatusCreated)
	id, fees := created.ID, &event.ShippingTerms{Fee: 3000, FreeAbove: 50000}
	assert.Equal(t, created, m.store(id))
	assert.Equal(t, store.PublicStore{ID: id, Name: "봄날 상회", Description: "니트\n\n코트", Profile: &storedProfile, Shipping: fees, Open: true},
		webtest.Decode[store.PublicStore](m.profile(id), http.StatusOK))

	assert.EqualValues(t, 2, m.edit(id, `{"commissionPercent": 8.29}`).Version)
	assert.EqualValues(t, 2, m.edit(id, `{"description": "새 소개", "shipping": {"fee": 3000, "freeAbove": 50000}}`).Version)
	assert.Equal(t, "새 소개", m.store(id).Description)
	assert.NotRegexp(t, "commission|"+m.owner.ID, m.profile(id).Body.String())
	assert.Nil(t, m.edit(id, `{"shipping": null}`).Shipping)
	at := func(version int64, shipping *event.ShippingTerms) event.Store {
		terms := event.Terms{Shipping: shipping, CommissionPercent: 8.29}
		return event.Store{StoreID: id, OwnerID: m.owner.ID, Name: "봄날 상회", Version: version, Terms: terms}
	}
	assert.Equal(t, []event.Store{at(2, fees), at(3, nil)}, shoptest.Published(m.World, event.StoreUpdated, id))
	assert.Zero(t, dbtest.Count(t, m.DB, "bus_events WHERE payload LIKE '%123-4567%'"))

	withProfile := func(old, typed string) string {
		return `{"profile": ` + strings.Replace(typedProfile, old, typed, 1) + `}`
	}
	for body, field := range map[string]string{
		withProfile("67891", "67890"):                          "businessNumber",
		withProfile("67891", "6789"):                           "businessNumber",
		withProfile("021234567", "1234"):                       "phone",
		withProfile("shop.example", "shop"):                    "email",
		withProfile("seller@", "a b@"):                         "email",
		withProfile("홍길동", " "):                                "representative",
		`{"profile": null}`:                                    "profile",
		`{"shipping": {"fee": -1}}`:                            "fee",
		`{"shipping": {"fee": 1, "islands": 1}}`:               "islands",
		`{"commissionPercent": 1.005}`:                         "commissionPercent",
		`{"commissionPercent": 101}`:                           "commissionPercent",
		`{"suspensionReason": "while it is open"}`:             "suspensionReason",
		`{"description": "` + strings.Repeat("가", 2001) + `"}`: "description",
	} {
		answer := m.Admin.Do("PATCH /api/v1/stores/"+id, body)
		assert.Contains(t, answer.Body.String(), field)
		answer.Refused(http.StatusBadRequest, "VALIDATION_FAILED")
	}
}

func suspension(t *testing.T, m mall) {
	id := m.OpenStore(m.owner)
	m.edit(id, `{"suspended": true, "suspensionReason": "서류 확인 중"}`)
	for _, body := range []string{`{"suspended": false}`, `{"suspensionReason": ""}`, `{"commissionPercent": 0}`} {
		m.Call(m.owner, "PATCH", "/stores/"+id, body).Refused(http.StatusForbidden, "FORBIDDEN")
	}
	m.Call(m.owner, "POST", "/stores", `{"name": "가게", "commissionPercent": 0}`).Refused(http.StatusForbidden, "FORBIDDEN")
	assert.False(t, webtest.Decode[store.PublicStore](m.profile(id), http.StatusOK).Open)
	assert.NotContains(t, m.profile(id).Body.String(), "서류")

	require.Equal(t, http.StatusNoContent, m.delete(id).Code)
	m.profile(id).Refused(http.StatusNotFound, "STORE_NOT_FOUND")
	require.Equal(t, http.StatusOK, m.restore(id).Code)
	assert.True(t, shoptest.Published(m.World, event.StoreRestored, id)[0].Suspended)
	listed := webtest.Get[db.Page[store.Store]](m.Admin.As(m.owner), "/api/v1/stores?suspended=true&q=봄날상회").Content
	require.Len(t, listed, 1)
	assert.Equal(t, "서류 확인 중", listed[0].SuspensionReason)
	assert.Empty(t, m.edit(id, `{"suspended": false}`).SuspensionReason)
}

func directory(t *testing.T, m mall) {
	var ids []string
	for range 4 {
		ids = append(ids, m.OpenStore(m.owner))
	}
	for i, body := range []string{
		`{"name": "달빛 Knit"}`, `{"name": "가을", "description": "달빛 아래"}`, `{"name": "달빛 정지", "suspended": true}`, `{"name": "달빛 폐업"}`,
	} {
		m.edit(ids[i], body)
	}
	m.delete(ids[3])
	found := func(query string) []string {
		page := webtest.Get[db.Page[store.PublicStore]](m.Admin.With(""), "/api/v1/stores/directory?"+query)
		return event.IDs(page.Content, func(s store.PublicStore) string { return s.ID })
	}
	assert.Equal(t, []string{ids[1], ids[0]}, found("q=달빛"))
	assert.Equal(t, ids[:1], found("q=달빛&size=1&page=1"))
	assert.Equal(t, ids[:1], found("q=달빛knit"))
	assert.Equal(t, []string{ids[1], ids[0]}, found("ids="+strings.Join(ids, ",")))
	m.Admin.With("").Do("GET /api/v1/stores/directory?ids=1", "").Refused(http.StatusBadRequest, "VALIDATION_FAILED")
}

func editDuringDeletion(t *testing.T, m mall) {
	id, _ := m.stocked()
	var closings int
	deleter := m.callingOrderAt(func(out http.ResponseWriter, in *http.Request) {
		m.Relay(out, in)
		if closings++; closings == 1 {
			assert.Equal(t, http.StatusOK, m.Admin.Do("PATCH /api/v1/stores/"+id, `{"commissionPercent": 5}`).Code)
		}
	})
	require.Equal(t, http.StatusNoContent, deleter.delete(id).Code)
	assert.Equal(t, 2, closings, "the edit reopened the gate")
	m.Pass(m.Config.Shop.Store.UndoAfter)
	assert.Equal(t, store.Deleted, m.store(id).Status)
	assert.Equal(t, 1, dbtest.Count(t, m.DB, "order_stores WHERE id = ? AND closed = TRUE", id))
}

func TestOrderIsToldOfACommittedChange(t *testing.T) {
	url := shoptest.Databases.NewURL(t, db.SQLite)
	w := shoptest.New(t, url)
	owner := w.Owner()
	id := w.OpenStore(owner)
	var told []string
	options := w.Config.Shop.Store
	options.Log = w.Log
	options.Announce = func(ctx context.Context, e event.Store) error {
		committed, err := store.Find(ctx, w.DB, id)
		told = append(told, fmt.Sprint(e.Name, e.Version, committed.Version))
		return errors.Join(err, errors.New("Order is down"))
	}
	client := storeAlone(t, w, options).As(token.User{ID: owner.ID, Role: token.Owner})
	for _, body := range []string{`{"name": "새 이름"}`, `{"name": "새 이름", "description": "소개"}`} {
		assert.Equal(t, http.StatusOK, client.Do("PATCH /api/v1/stores/"+id, body).Code)
	}
	assert.Equal(t, []string{"새 이름2 2"}, told)
}

// storeAlone serves another Store on the world's database, with options that the product does not let a user set.
func storeAlone(t *testing.T, w *shoptest.World, options store.Options) webtest.Client {
	api := web.New(w.DB, webtest.Options(t, w.DB))
	store.New(w.DB, bus.New(w.DB, bustest.Options(t)), options).AddRoutes(api)
	return webtest.NewClient(t, api, w.DB)
}

func inheritedTerms(t *testing.T, m mall) {
	open := func() webtest.Answer { return m.Call(m.owner, "POST", "/stores", `{"name": "봄날 상회"}`) }
	first := webtest.Decode[store.Store](open(), http.StatusCreated)
	m.edit(first.ID, `{"commissionPercent": 8.29}`)
	assert.InDelta(t, 8.29, webtest.Decode[store.Store](open(), http.StatusCreated).CommissionPercent, 0)
	m.edit(first.ID, `{"suspended": true}`)
	assert.Contains(t, open().Body.String(), "SELLER_SUSPENDED")
}
