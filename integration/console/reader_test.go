package console_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/integration/programtest"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/ops"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/shop/user"
)

const plantedEmail, plantedName = "planted-customer@example.com", "심어둔고객"

// planted is the personal data of a filled world, which has been put wherever the backbone keeps text.
type planted struct {
	*filled
	// signs are what must not be seen. Of an id that is its end, which is all that some pages show.
	signs []string
	// ids fill the parameters of paths.
	ids []string
}

func (f *filled) plant() planted {
	signup := fmt.Sprintf(`{"email": %q, "name": %q, "password": "a long enough password"}`, plantedEmail, plantedName)
	customer := webtest.Decode[user.Identity](f.Admin.Do("POST /api/v1/auth/signup", signup), http.StatusCreated).UserID
	f.bury(plantedEmail) // in the key, the payload, the error and the alert of a topic that nobody has classified
	dbtest.Exec(f.T, f.DB, "UPDATE orders SET total_amount = 1 WHERE id = ?", f.paid)
	f.RunJob(ops.AuditJob)
	dbtest.Exec(f.T, f.DB, "UPDATE bus_attempts SET message = ? WHERE subscription = 'job.daily-statistics'", "order "+f.paid+" is damaged")

	personal, err := db.Values[string](f.T.Context(), f.DB,
		"SELECT id FROM users UNION SELECT id FROM orders UNION SELECT user_id FROM orders UNION SELECT id FROM payments")
	require.NoError(f.T, err)
	p := planted{filled: f, signs: []string{"planted-customer", plantedName}}
	for _, id := range personal {
		p.signs = append(p.signs, id[len(id)-8:])
	}
	p.ids = []string{
		"1", "4", customer, f.paid, strings.ReplaceAll(f.paid, "-", ""), f.coat, f.storeID, f.Payment(f.paid).ID,
		f.value("SELECT MIN(event_id) FROM bus_events WHERE topic = 'payment.completed'"),
	}
	return p
}

// signsIn returns those that an answer holds, but for those that the request itself has brought.
func (p planted) signsIn(address, body string) []string {
	return slices.DeleteFunc(slices.Clone(p.signs), func(sign string) bool {
		return !strings.Contains(body, sign) || strings.Contains(address, url.QueryEscape(sign))
	})
}

var pathParameter = regexp.MustCompile(`\{\w+\}`)

// routes returns each GET route that a process documents, with each of the ids.
func (p planted) routes(at *world, queries ...string) (addresses []string) {
	type document struct {
		Paths map[string]map[string]json.RawMessage
	}
	for path, operations := range webtest.Get[document](at.Admin, "/openapi.json").Paths {
		if operations["get"] == nil {
			continue
		}
		for _, id := range p.ids {
			for _, query := range append([]string{""}, queries...) {
				addresses = append(addresses, pathParameter.ReplaceAllString(path, id)+query)
			}
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(append(addresses, "/metrics"))))
}

// pages returns what an admin's console links to, files included, and a trace for each of the ids.
func (p planted) pages(admin visitor, queries ...string) []string {
	addresses := map[string]bool{}
	admin.walk(2, func(seen page) {
		addresses[seen.path] = true
		for _, found := range regexp.MustCompile(console.Path+`exports/[\w-]+`).FindAllString(seen.body, -1) {
			addresses[found+"?format=csv"] = true
		}
	})
	for _, query := range append([]string{""}, queries...) {
		for _, path := range []string{"alerts", "audit", "jobs", "traces", "dead-letters/4"} {
			addresses[console.Path+path+query] = true
		}
	}
	for _, id := range p.ids {
		addresses[console.Path+"traces/"+id] = true
	}
	return slices.Sorted(maps.Keys(addresses))
}

func (p planted) checkNothingIsSeen(t *testing.T, at *world, queries ...string) {
	at = at.in(t)
	secret := at.Admin.NewToken(token.Read)
	admin, reader, seenByAdmin := at.admin(), at.signIn(secret), map[string]bool{}
	compare := func(address, toAdmin, toReader string) {
		assert.Empty(t, p.signsIn(address, toReader), address)
		for _, sign := range p.signsIn(address, toAdmin) {
			seenByAdmin[sign] = true
		}
	}
	for _, address := range p.routes(at, queries...) {
		compare(address, at.Admin.Do("GET "+address, "").Body.String(), at.Admin.With(secret).Do("GET "+address, "").Body.String())
	}
	for _, address := range p.pages(admin, queries...) {
		compare(address, admin.get(address).body, reader.get(address).body)
	}
	assert.Subset(t, slices.Collect(maps.Keys(seenByAdmin)), append(p.signs[:2:2], p.paid[len(p.paid)-8:]), "an admin does see what was planted")

	// A search that matched hidden text would give it away, a letter at a time.
	for _, list := range []struct{ path, words string }{
		{"dead-letters", "planted"}, {"alerts", "planted"}, {"traces", p.paid}, {"audit", p.paid},
	} {
		address := list.path + "?q=" + list.words + strings.Replace(strings.Join(queries, ""), "?", "&", 1)
		assert.NotEmpty(t, admin.see(address).rows(), address)
		assert.Empty(t, reader.see(address).rows(), address)
	}
	assert.Empty(t, webtest.Get[db.Page[json.RawMessage]](at.Admin.With(secret), "/api/v1/ops/dead-letters?q=planted").Content)
	assert.Empty(t, webtest.Get[db.Page[json.RawMessage]](at.Admin.With(secret), "/api/v1/ops/alerts?q=planted").Content)
	at.Admin.With(secret).Do("GET /api/v1/ops/traces/"+p.paid, "").Refused(http.StatusNotFound, "TRACE_NOT_FOUND")

	// What is left is still of use: every link works, trouble is counted, and the crawl is traced.
	reader.walk(1, func(seen page) { assert.Empty(t, seen.alerts(), seen.path) })
	assert.Empty(t, reader.see("").part("order-health"))
	for _, list := range []string{"crawl/drops", "crawl/undercuts", "crawl/watches", "crawl/watches/1"} {
		seen := reader.see(list)
		assert.NotEmpty(t, seen.rows(), list)
		assert.NotRegexp(t, "Watch this|"+slackSecret, seen.body, list)
	}
	assert.Equal(t, http.StatusForbidden, reader.get("shop/orders").status)
	assert.Len(t, reader.see("dead-letters").rows(), len(admin.see("dead-letters").rows()))
	run := "traces/" + p.value("SELECT MIN(id) FROM crawl_runs")
	assert.Contains(t, reader.see(run).part("timeline"), "crawl.task.queued")
}

func TestAReadTokenSeesNoCustomerOrderOrPayment(t *testing.T) {
	programtest.Databases.Each(t, func(t *testing.T, databaseURL string) {
		w := newWorld(t, databaseURL)
		p := w.fill().plant()
		t.Run("in its own process", func(t *testing.T) { p.checkNothingIsSeen(t, w) })
		if w.DB.Dialect() == db.SQLite { // what a peer adds does not depend on the database
			front := frontOf(t, w)
			front.Clock.Advance(w.Clock.Now().Sub(front.Clock.Now()))
			t.Run("through a peer", func(t *testing.T) { p.checkNothingIsSeen(t, front, "?peer="+url.QueryEscape(w.server.URL)) })
		}
	})
}

func TestWrongTokensAtSignInAreLimited(t *testing.T) {
	t.Parallel()
	w := onSQLite(t)
	for range 19 {
		require.Equal(t, http.StatusUnauthorized, w.stranger().post("sign-in", "token", "mistyped").status)
	}
	require.Equal(t, http.StatusUnauthorized, w.stranger().with("X-API-Key", "mistyped").get("/api/v1/ops/jobs").status)

	refused := w.stranger().post("sign-in", "token", "mistyped")
	assert.Equal(t, http.StatusTooManyRequests, refused.status, "the API and the console share one count")
	assert.Equal(t, "60", refused.header.Get("Retry-After"))
	assert.NotEmpty(t, refused.all("input", "name", "token"), "the form is still there")
	w.admin().see("jobs")
}
