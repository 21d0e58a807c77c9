package ops_test

import (
	"context"
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
)

func TestAResolvedAlertOpensAnewWhenItsCauseReturns(t *testing.T) {
	f := newFixture(t, databases.NewURL(t, db.SQLite))
	raise := func() alert.Alert {
		require.NoError(t, f.DB.Write(t.Context(), func(ctx context.Context, tx *db.Tx) error { return alert.Raise(ctx, tx, "disk", alert.High, "full") }))
		open := webtest.Get[db.Page[alert.Alert]](f.Client, prefix+"/alerts?status=OPEN").Content
		require.Len(t, open, 1)
		return open[0]
	}
	resolve := func(id int64) webtest.Answer { return f.Do(fmt.Sprintf("POST %s/alerts/%d/resolve", prefix, id), "") }

	first := raise()
	assert.Equal(t, alert.Resolved, webtest.Decode[alert.Alert](resolve(first.ID), http.StatusOK).Status)
	assert.NotEqual(t, first.ID, raise().ID)
	resolve(987654321).Refused(http.StatusNotFound, "ALERT_NOT_FOUND")
}
