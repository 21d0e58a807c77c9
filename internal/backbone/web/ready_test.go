package web_test

import (
	"context"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
)

func TestADatabaseThatIsBusyCommittingIsReady(t *testing.T) {
	t.Parallel()
	d := dbtest.Open(t, dbtest.NewURL(t, db.SQLite), db.Options{}, token.Schema())
	options := webtest.Options(t, d)
	options.Ready = func(ctx context.Context) error { return ctx.Err() }
	client := webtest.NewClient(t, web.New(d, options), d)

	// The writes stand for a long queue at a slow disk. None shares its commit.
	const writes = 400
	var queued atomic.Int64
	var answered atomic.Bool
	var writing sync.WaitGroup
	defer writing.Wait()
	defer answered.Store(true)
	for range writes {
		writing.Go(func() {
			queued.Add(1)
			assert.NoError(t, d.WriteLarge(t.Context(), func(context.Context, *db.Tx, func() error) error {
				if !answered.Load() {
					time.Sleep(20 * time.Millisecond)
				}
				return nil
			}))
		})
	}
	dbtest.Until(t, "the writes are queued", func() bool { return queued.Load() == writes })
	assert.Equal(t, http.StatusOK, client.Do("GET /readyz", "").Code)
}
