package store_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
	"github.com/pabal-dev/pabal/internal/shop/store"
)

func (m mall) apply(who token.User, headers ...string) webtest.Answer {
	return m.Call(who, "POST", "/store-applications", wholeStore, headers...)
}

func (m mall) applied(who token.User, headers ...string) store.Application {
	m.T.Helper()
	return webtest.Decode[store.Application](m.apply(who, headers...), http.StatusCreated)
}

func (m mall) answer(id, verb, body string) webtest.Answer {
	return m.Admin.Do("POST /api/v1/store-applications/"+id+"/"+verb, body)
}

func (m mall) applications(who token.User, query string) []store.Application {
	return webtest.Get[db.Page[store.Application]](m.Admin.As(who), "/api/v1/store-applications?"+query).Content
}

func approval(t *testing.T, m mall) {
	applicant, stranger := shoptest.Customer(), shoptest.Customer()
	m.Call(applicant, "POST", "/store-applications", `{"name": "가게"}`).Refused(http.StatusBadRequest, "VALIDATION_FAILED")
	answers := shoptest.CallAtOnce(4, func(int) webtest.Answer { return m.apply(applicant) })
	assert.Equal(t, map[int]int{http.StatusCreated: 1, http.StatusConflict: 3}, shoptest.CountCodes(answers))
	id := m.applications(applicant, "status=PENDING")[0].ID
	assert.Empty(t, m.applications(stranger, ""))
	m.Call(stranger, "GET", "/store-applications/"+id, "").Refused(http.StatusForbidden, "FORBIDDEN")
	assert.Equal(t, http.StatusForbidden, m.Call(applicant, "POST", "/store-applications/"+id+"/approve", "{}").Code)

	answers = shoptest.CallAtOnce(4, func(int) webtest.Answer { return m.answer(id, "approve", `{"commissionPercent": 10}`) })
	assert.Equal(t, map[int]int{http.StatusOK: 4}, shoptest.CountCodes(answers))
	m.answer(id, "approve", `{"commissionPercent": 5}`).Refused(http.StatusConflict, "APPLICATION_ANSWERED")
	m.answer(id, "reject", `{}`).Refused(http.StatusConflict, "APPLICATION_ANSWERED")

	owned := webtest.Get[db.Page[store.Store]](m.Admin.As(applicant), "/api/v1/stores").Content
	require.Len(t, owned, 1)
	assert.Equal(t, []any{&storedProfile, 10.0, int64(3000)}, []any{owned[0].Profile, owned[0].CommissionPercent, owned[0].Shipping.Fee})
	assert.Equal(t, &owned[0].ID, webtest.Get[store.Application](m.Admin.As(applicant), "/api/v1/store-applications/"+id).StoreID)
	assert.Equal(t, []event.Application{
		{ApplicationID: id, UserID: applicant.ID, StoreName: "봄날 상회", Status: event.ApplicationPending},
		{ApplicationID: id, UserID: applicant.ID, StoreName: "봄날 상회", Status: event.ApplicationApproved},
	}, shoptest.Published(m.World, event.StoreApplicationChanged, applicant.ID))
}

func rejection(t *testing.T, m mall) {
	applicant := shoptest.Customer()
	first := m.applied(applicant, "Idempotency-Key", "applying")
	assert.Equal(t, storedProfile, first.Profile)
	for range 2 {
		require.Equal(t, http.StatusOK, m.answer(first.ID, "reject", `{"note": "주소를 확인해 주세요"}`).Code)
	}
	m.answer(first.ID, "approve", `{}`).Refused(http.StatusConflict, "APPLICATION_ANSWERED")
	assert.Equal(t, first, m.applied(applicant, "Idempotency-Key", "applying"))
	m.applied(applicant)
	rejected := m.applications(applicant, "status=REJECTED")
	require.Len(t, rejected, 1)
	assert.Equal(t, "주소를 확인해 주세요", rejected[0].Note)
}

func leaving(t *testing.T, m mall) {
	m.owner = m.Owner()
	at := func(version int64) event.Leaver { return event.Leaver{UserID: m.owner.ID, Version: version} }
	closeAt := func(version int64) error { return m.Shop.Store.CloseAccount(t.Context(), at(version)) }
	undoAt := func(version int64) {
		shoptest.Publish(m.World, event.UserDeletionUndone, at(version))
		m.Settle()
	}
	open := func() webtest.Answer {
		return m.Call(m.owner, "POST", "/stores", wholeStore, "Idempotency-Key", "mine")
	}
	created := webtest.Decode[store.Store](open(), http.StatusCreated)
	assert.Equal(t, created, webtest.Decode[store.Store](open(), http.StatusCreated))
	application := m.applied(m.owner, "Idempotency-Key", "more")
	assert.ErrorContains(t, closeAt(5), "still owns stores (1)")

	m.delete(created.ID)
	require.NoError(t, closeAt(5))
	undoAt(5) // of an earlier attempt
	for _, answer := range []webtest.Answer{
		m.restore(created.ID), m.apply(m.owner), m.answer(application.ID, "approve", "{}"), m.Call(m.owner, "POST", "/stores", wholeStore),
	} {
		answer.Refused(http.StatusConflict, "OWNER_HAS_LEFT")
	}
	undoAt(6)
	require.NoError(t, closeAt(5), "a copy of the call that was still on its way")
	require.Equal(t, http.StatusOK, m.restore(created.ID).Code)

	m.edit(created.ID, typedAccount)
	m.delete(created.ID)
	require.NoError(t, closeAt(6))
	shoptest.Publish(m.World, event.UserDeleted, at(7))
	m.Settle()
	undoAt(8)
	m.restore(created.ID).Refused(http.StatusConflict, "OWNER_HAS_LEFT")
	assert.Nil(t, m.store(created.ID).Profile)
	assert.Nil(t, m.store(created.ID).BankAccount)
	assert.Zero(t, dbtest.Count(t, m.DB, "store_applications WHERE user_id = ?", m.owner.ID))
	assert.Zero(t, dbtest.Count(t, m.DB, "idempotency_keys WHERE answer LIKE '%123-4567%'"))
}

func racingLeaver(t *testing.T, m mall) {
	signed, err := m.Signer.SignForService()
	require.NoError(t, err)
	for range 10 {
		applicant := shoptest.Customer()
		id, leaver := m.applied(applicant).ID, shoptest.JSON(m.World, event.Leaver{UserID: applicant.ID, Version: 1})
		answers := shoptest.CallAtOnce(2, func(i int) webtest.Answer {
			if i == 0 {
				return m.Admin.With(signed).Do("POST /api/v1/internal/close-owner", leaver)
			}
			return m.answer(id, "approve", "{}")
		})
		if answers[0].Code == http.StatusNoContent {
			answers[1].Refused(http.StatusConflict, "OWNER_HAS_LEFT")
		} else {
			answers[0].Refused(http.StatusConflict, "HAS_LIVE_STORE")
		}
	}
}
