package doctor

import (
	"context"
	"errors"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

func TestChecksRunSideBySideAndKeepTheirOrder(t *testing.T) {
	var started sync.WaitGroup
	started.Add(2)
	meet := func(context.Context) Result {
		started.Done()
		started.Wait()
		return Fail("mend", errors.New("one:\n\ttwo: three\n\tthree"))
	}

	results := Run(t.Context(), time.Hour, []Check{{Name: "a", Probe: meet}, Constant("no matter", Result{}), {Name: "b", Probe: meet}})

	assert.Equal(t, []Result{{Check: "a", Status: Failed, Detail: "one; two: three", Fix: "mend"}, {Check: "b", Status: Failed, Detail: "one; two: three", Fix: "mend"}}, results)
}

func TestLittleSpaceIsAWarningAndNoneAFailure(t *testing.T) {
	for free, want := range map[uint64]Status{0: Failed, 63 << 20: Failed, 500 << 20: Warning, 2 << 30: OK} {
		assert.Equal(t, want, judgeSpace("data", free).Status, free)
	}
}

func TestClockSkewIsJudgedByTheLease(t *testing.T) {
	dbtest.EachOf(t, dbtest.Servers(), func(t *testing.T, url string) {
		for skew, want := range map[time.Duration]struct {
			status Status
			words  string
		}{0: {OK, "within"}, 30 * time.Minute: {Warning, "ahead of"}, -2 * time.Hour: {Failed, "behind"}} {
			d := dbtest.Open(t, url, db.Options{Now: func() time.Time { return time.Now().Add(skew) }})
			result := Clock(t.Context(), d, time.Hour)
			assert.Equal(t, want.status, result.Status, result.Detail)
			assert.Contains(t, result.Detail, want.words)
		}
	})
}

func TestAReadOnlyDatabaseFails(t *testing.T) {
	dbtest.EachOf(t, dbtest.Servers(), func(t *testing.T, url string) {
		d := dbtest.Open(t, url, db.Options{}, bus.Schema())
		separator := map[bool]string{true: "&", false: "?"}[strings.Contains(url, "?")]
		option := map[db.Dialect]string{db.Postgres: "default_transaction_read_only=on", db.MySQL: "transaction_read_only=1"}[d.Dialect()]
		replica := dbtest.Open(t, url+separator+option, db.Options{})
		for _, hasTables := range []bool{true, false} {
			assert.Equal(t, OK, Writable(t.Context(), d, hasTables).Status)
			assert.Contains(t, Writable(t.Context(), replica, hasTables).Detail, "takes no write")
		}
	})
}
