package store_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/store"
)

const typedAccount = `{"bankAccount": {"bank": " 지어낸은행", "number": "１１０ 555–987654", "holder": "홍길동"}}`

func bankAccount(t *testing.T, m mall) {
	id := m.OpenStore(m.owner)
	given := webtest.Decode[store.Store](m.Call(m.owner, "PATCH", "/stores/"+id, typedAccount), http.StatusOK)
	assert.Equal(t, &store.BankAccount{Bank: "지어낸은행", Number: "110-555-987654", Holder: "홍길동"}, m.store(id).BankAccount)

	m.Clock.Advance(time.Second)
	m.edit(id, typedAccount)
	assert.Equal(t, *given.BankAccountSetAt, *m.edit(id, `{"name": "새 이름"}`).BankAccountSetAt)
	changed := m.edit(id, strings.Replace(typedAccount, "555", "556", 1))
	assert.True(t, changed.BankAccountSetAt.After(*given.BankAccountSetAt))

	rival := m.Owner()
	m.Call(rival, "PATCH", "/stores/"+id, typedAccount).Refused(http.StatusForbidden, "FORBIDDEN")
	for _, path := range []string{"/stores", "/stores/" + id, "/stores/" + id + "/profile", "/stores/directory"} {
		assert.NotContains(t, m.Call(rival, "GET", path, "").Body.String(), "-987654", path)
	}
	assert.Zero(t, dbtest.Count(t, m.DB, "bus_events WHERE payload LIKE '%지어낸은행%'"))

	for old, field := range map[string]string{"지어낸은행": "bank", "555–987654": "number", "홍길동": "holder"} {
		answer := m.Admin.Do("PATCH /api/v1/stores/"+id, strings.Replace(typedAccount, old, "", 1))
		assert.Contains(t, answer.Refused(http.StatusBadRequest, "VALIDATION_FAILED").Detail, "bankAccount."+field)
	}
	assert.Nil(t, m.edit(id, `{"bankAccount": null}`).BankAccount)
}
