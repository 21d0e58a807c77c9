package e2e

import (
	"net/http"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
)

func TestAServerWhoseFileIsDeletedChargesNobodyAndLosesNothing(t *testing.T) {
	t.Parallel()
	url := dbtest.NewURL(t, db.SQLite)
	path, _ := db.SQLitePath(url)
	w := newWorld(t, url)
	s := w.serve()
	from := s.openStall(1)
	token := s.signUp("customer").AccessToken
	unpaid := s.as(token).payableOrder(from)

	require.NoError(t, os.Remove(path))
	key := w.toss.Open(unpaid.ID, unitPrice, tossbox.Good)
	paying := s.as(token).requestPayment(unpaid, key)
	assert.Equal(t, http.StatusServiceUnavailable, paying.status)
	assert.Equal(t, http.StatusServiceUnavailable, s.get("/readyz").status)
	assert.Empty(t, w.toss.Held())

	rescued := s.awaits(&s.stderr, "pabal db restore ([^`]+)`")
	beside := w.start("db", "restore", rescued)
	assert.Equal(t, 1, beside.wait())
	assert.Contains(t, beside.stderr.String(), "the database is in use")

	s.kill()
	w.run("db", "restore", rescued)
	// The rescued copy has the first request if that joined a commit which had begun, so the buyer repeats it.
	s = w.serve()
	s.until("the repeated request is answered", func() bool { return s.as(token).requestPayment(unpaid, key).status == http.StatusOK })
	assert.Equal(t, map[string]int64{unpaid.ID: unitPrice}, w.toss.Held())
}
