package crawler

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/watch"
)

func TestLanesAreRaisedToTheConcurrency(t *testing.T) {
	d := dbtest.Open(t, databases.NewURL(t, db.SQLite), db.Options{})
	b := bus.New(d, bus.Options{})
	s := New(d, b, watch.New(d, b, cron.New(d, b, cron.Options{}), watch.Options{}), Options{Lanes: 16, Concurrency: 32})
	defer s.Close()
	assert.Equal(t, 32, s.options.Lanes)
}
