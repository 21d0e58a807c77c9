package fetch_test

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/fetch"
)

func TestSendLabelsItsBodyAsJSONUnlessToldOtherwise(t *testing.T) {
	url := serve(t, func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		w.WriteHeader(http.StatusConflict)
		fmt.Fprintf(w, "%s %v %d %s", r.Method, r.Header["Content-Type"], r.ContentLength, body)
	})
	for _, c := range []struct {
		method string
		header http.Header
		body   []byte
		want   string
	}{
		{http.MethodPost, nil, []byte(`{"a":1}`), `POST [application/json] 7 {"a":1}`},
		{http.MethodPut, http.Header{"Content-Type": {"text/plain"}}, []byte("a"), "PUT [text/plain] 1 a"},
		{http.MethodDelete, nil, nil, "DELETE [] 0 "},
	} {
		reply, err := newClient(t, time.Minute).Send(t.Context(), c.method, url, c.header, c.body)
		require.NoError(t, err)
		assert.Equal(t, http.StatusConflict, reply.Status)
		assert.Equal(t, c.want, string(reply.Body))
	}
}

func TestSendFollowsNoRedirect(t *testing.T) {
	for _, status := range []int{http.StatusMovedPermanently, http.StatusFound, http.StatusSeeOther, http.StatusTemporaryRedirect, http.StatusPermanentRedirect} {
		var calls atomic.Int32
		url := serve(t, func(w http.ResponseWriter, r *http.Request) {
			calls.Add(1)
			http.Redirect(w, r, "/elsewhere", status)
		})
		reply, err := newClient(t, time.Minute).Send(t.Context(), http.MethodPost, url, nil, []byte("{}"))
		require.NoError(t, err)
		assert.Equal(t, status, reply.Status)
		assert.EqualValues(t, 1, calls.Load(), status)
	}
}

func TestSendTimesOutWithoutQuotingItsURL(t *testing.T) {
	url := serve(t, func(_ http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body) // until then, the server does not notice that the client has left
		<-r.Context().Done()
	})
	_, err := newClient(t, 50*time.Millisecond).Send(t.Context(), http.MethodPost, url+"/"+secret, nil, []byte("{}"))
	require.ErrorIs(t, err, fetch.ErrTimeout)
	assert.NotContains(t, err.Error(), secret)
}

func TestSendRefusesToRunInATransaction(t *testing.T) {
	url := serve(t, func(http.ResponseWriter, *http.Request) { t.Error("the call was made") })
	client, d := newClient(t, time.Minute), dbtest.Open(t, dbtest.NewURL(t, db.SQLite), db.Options{})
	require.ErrorIs(t, d.Write(t.Context(), func(ctx context.Context, _ *db.Tx) error {
		_, err := client.Send(ctx, http.MethodPost, url, nil, []byte("{}"))
		return err
	}), fetch.ErrInTransaction)
}
