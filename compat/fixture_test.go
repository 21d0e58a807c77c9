package compat_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
)

const firstVersion = "testdata/v1"

// fixture is what the users of a stored database know. Released ones are read for good, so
// fields can only be added.
type fixture struct {
	// HasLedger is false for the versions whose paid orders stay outside the ledger.
	HasLedger bool `json:",omitempty"`

	StoppedAt time.Time

	Tokens                    map[token.Scope]string
	RevokedToken, Session     string
	Login                     string // the buyer's, as the body of a request
	AccessToken, RefreshToken string
	// EndedAccessToken has not expired, but its sign-in has ended. Version 1 has none.
	EndedAccessToken string

	StoreID string
	// Basket was ordered under Idempotency-Key "basket", which made ToPay.
	Basket                         string
	Queued, ToPay, ToExpire, Doubt string // orders
	// DoubtKey was charged DoubtAmount, but Toss's answer was lost.
	DoubtKey    string
	DoubtAmount int64

	CrawlRun, NewsRun string
	Articles          []newsbox.Article // those that NewsRun has to read
	HookSecret        string
	HookOwed          []string // event ids, the dead letter's too
	// WatchOwed is the name of the product whose drop waits for a watch's digest. Version 1 has none.
	WatchOwed string
	// NewsOwed is the headline of the incident that waits for a news watch's digest. Version 1 has none.
	NewsOwed string

	Answers []answer
}

// answer is what a GET gave just before the dump.
type answer struct {
	Token, Path string
	Body        json.RawMessage
}

// restore fills an empty database from a version's folder, and puts the outside as it was left.
// Nothing has opened the database yet.
func restore(t *testing.T, version, url string) (*world, fixture) {
	read := func(extension string) string {
		content, err := os.ReadFile(filepath.Join(version, string(dialectOf(url))+extension))
		require.NoError(t, err)
		return string(content)
	}
	f := decode[fixture](t, []byte(read(".json")))
	w := newWorld(t, url, f.StoppedAt)
	for _, article := range f.Articles {
		w.news.Add(article)
	}
	// The sandbox chooses its own keys.
	replacements := []string{f.DoubtKey, w.charge(f.Doubt, f.DoubtAmount)}
	for stored, address := range w.addresses() {
		replacements = append(replacements, stored, address)
	}
	here := strings.NewReplacer(replacements...)
	_, err := openRaw(t, url).pool.ExecContext(t.Context(), here.Replace(read(".sql")))
	require.NoError(t, err)
	return w, decode[fixture](t, []byte(here.Replace(read(".json"))))
}

// charge takes an order's money behind Pabal's back.
func (w *world) charge(orderID string, amount int64) (paymentKey string) {
	paymentKey = w.toss.Open(orderID, amount, tossbox.Good)
	request, err := http.NewRequestWithContext(w.t.Context(), http.MethodPost, "http://"+w.address+"/v1/payments/confirm",
		strings.NewReader(fmt.Sprintf(`{"paymentKey": %q, "orderId": %q, "amount": %d}`, paymentKey, orderID, amount)))
	require.NoError(w.t, err)
	request.SetBasicAuth(tossKey, "")
	request.Header.Set("Content-Type", "application/json")
	response, err := http.DefaultClient.Do(request)
	require.NoError(w.t, err)
	defer response.Body.Close()
	require.Equal(w.t, http.StatusOK, response.StatusCode)
	return paymentKey
}

// losses lists where today's JSON falls short of the recorded one. New fields are no loss.
func losses(at string, recorded, today json.RawMessage) (found []string) {
	var oldFields, newFields map[string]json.RawMessage
	var oldItems, newItems []json.RawMessage
	var oldText, newText string
	switch {
	case bytes.Equal(recorded, today):
	case recorded[0] == '"' && today[0] == '"' && json.Unmarshal(recorded, &oldText) == nil && json.Unmarshal(today, &newText) == nil && oldText == newText:
	case recorded[0] == '{' && json.Unmarshal(recorded, &oldFields) == nil && json.Unmarshal(today, &newFields) == nil:
		for _, name := range slices.Sorted(maps.Keys(oldFields)) {
			if value, kept := newFields[name]; !kept {
				found = append(found, at+"."+name+" is gone")
			} else if !mayVary(name, oldFields) {
				found = append(found, losses(at+"."+name, oldFields[name], value)...)
			}
		}
	case recorded[0] == '[' && json.Unmarshal(recorded, &oldItems) == nil && today[0] == '[' && json.Unmarshal(today, &newItems) == nil && len(oldItems) == len(newItems):
		for i := range oldItems {
			found = append(found, losses(fmt.Sprintf("%s[%d]", at, i), oldItems[i], newItems[i])...)
		}
	default:
		found = append(found, fmt.Sprintf("%s was %s, and is %s", at, recorded, today))
	}
	return found
}

// mayVary names the fields that are new with each request, or are wording made when it is read.
func mayVary(field string, object map[string]json.RawMessage) bool {
	_, isNotice := object["notificationId"]
	return field == "requestId" || field == "cancelledReasonText" || (isNotice && (field == "title" || field == "body"))
}
