package web

import (
	"bytes"
	"context"
	"encoding/json"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/idempotency"
)

// Idempotent is embedded in the input of a POST that creates something.
type Idempotent struct {
	Key string `header:"Idempotency-Key" maxLength:"255" doc:"A repeat with the same key gets the first answer."`
}

// Idempotently runs a POST's work in a transaction, unless this caller has sent its Idempotency-Key
// before, or one of the further keys is known: then it returns the first answer.
func Idempotently[T any](ctx context.Context, a *API, in Idempotent, work func(context.Context, *db.Tx) (T, error),
	further ...idempotency.Key) (T, error) {
	return idempotency.Do(ctx, a.db, append(in.Keys(ctx), further...), work)
}

// Keys returns the request's key, if it has one, for idempotency.Do.
func (in Idempotent) Keys(ctx context.Context) []idempotency.Key {
	if in.Key == "" {
		return nil
	}
	e := exchangeOf(ctx)
	return []idempotency.Key{{Scope: e.caller.name(), Name: in.Key, Request: e.request.URL.Path + "\n" + canonicalJSON(e.body)}}
}

// canonicalJSON makes spacing and the order of keys no difference.
func canonicalJSON(body []byte) string {
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.UseNumber()
	var document any
	if decoder.Decode(&document) != nil {
		return string(body)
	}
	canonical, _ := json.Marshal(document) // what was decoded can be encoded
	return string(canonical)
}
