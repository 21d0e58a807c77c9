package app_test

import (
	"database/sql"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

// isReadOnly requires that the shop says that it is not ready, refuses orders, and still shows its catalogue.
func (s stall) isReadOnly() {
	s.T.Helper()
	// Reads at once fill the pool, so that there are connections left that no write has met.
	fillPool := func() {
		answers := shoptest.CallAtOnce(32, func(int) answer { return s.Admin.Do("GET /api/v1/products/"+s.productID, "") })
		assert.Equal(s.T, map[int]int{http.StatusOK: 32}, shoptest.CountCodes(answers))
	}
	fillPool()
	assert.Equal(s.T, http.StatusServiceUnavailable, s.readiness())
	assert.Contains(s.T, s.Admin.Do("GET /metrics", "").Body.String(), "\npabal_database_writable 0\n")
	s.order().Refused(http.StatusServiceUnavailable, "DATABASE_UNAVAILABLE")
	fillPool()
}

func (s stall) hasResumed() {
	s.T.Helper()
	require.Equal(s.T, http.StatusCreated, s.order().Code, "the first order, before any probe")
	assert.Equal(s.T, http.StatusOK, s.readiness())
	assert.Contains(s.T, s.Admin.Do("GET /metrics", "").Body.String(), "\npabal_database_writable 1\n")
	s.sellOne()
	assert.Empty(s.T, s.Audit())
}

func TestOnAPostgreSQLStandbyItIsNotReadyAndResumesWhenThePrimaryReturns(t *testing.T) {
	t.Parallel()
	primary, standby := startPostgres(t)
	name := newHostName(t, primary)
	s := newStall(t, postgresURL(name.address))
	onPrimary, onStandby := dbtest.Open(t, postgresURL(primary), db.Options{}), dbtest.Open(t, postgresURL(standby), db.Options{})
	written, err := db.Value[string](t.Context(), onPrimary, "SELECT pg_current_wal_lsn()::text")
	require.NoError(t, err)
	dbtest.Until(t, "the standby has caught up", func() bool {
		return dbtest.Count(t, onStandby, "pg_last_wal_replay_lsn() replayed WHERE replayed >= ?::text::pg_lsn", written) == 1
	})

	name.target.Store(&standby)
	dbtest.Exec(t, onPrimary, `SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity
		WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()`)
	dbtest.Until(t, "the connections are on the standby", func() bool {
		answers := shoptest.CallAtOnce(32, func(int) answer { return s.Admin.Do("GET /api/v1/products/"+s.productID, "") })
		return shoptest.CountCodes(answers)[http.StatusOK] == 32
	})
	s.isReadOnly()

	name.target.Store(&primary)
	s.hasResumed()

	both := dbtest.Open(t, postgresURL(standby+","+primary), db.Options{})
	assert.NoError(t, both.Ping(t.Context()), "of several hosts, the primary is chosen")
	assert.Zero(t, dbtest.Count(t, both, "pg_is_in_recovery() standby WHERE standby"))
}

func TestOnAReadOnlyMySQLItIsNotReadyAndResumesWhenWritesAreAllowed(t *testing.T) {
	t.Parallel()
	address := startMySQL(t)
	root := beside(t, "mysql", "root@tcp("+address+")/")
	root("CREATE DATABASE pabal")
	root("CREATE USER pabal")
	root("GRANT ALL ON pabal.* TO pabal")
	s := newStall(t, "mysql://pabal@"+address+"/pabal")

	root("SET GLOBAL read_only = ON")
	s.isReadOnly()
	root("SET GLOBAL read_only = OFF")
	s.hasResumed()

	// This one stays with the sessions that began under it, as a replica does with its connections.
	root("SET GLOBAL transaction_read_only = ON")
	killSessions(t, address, "pabal")
	s.isReadOnly()
	root("SET GLOBAL transaction_read_only = OFF")
	s.hasResumed()
}

func killSessions(t *testing.T, address, user string) {
	root := dbtest.Open(t, "mysql://root@"+address+"/mysql", db.Options{})
	dbtest.Until(t, "the sessions have ended", func() bool {
		sessions, err := db.Values[int64](t.Context(), root, "SELECT id FROM information_schema.processlist WHERE user = ?", user)
		require.NoError(t, err)
		for _, id := range sessions {
			_, _ = db.Values[int64](t.Context(), root, "KILL ?", id) // it may be ending already
		}
		return len(sessions) == 0
	})
}

// beside returns a function that runs statements outside any transaction.
func beside(t *testing.T, driver, source string) func(statement string) {
	pool, err := sql.Open(driver, source)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, pool.Close()) })
	return func(statement string) {
		t.Helper()
		_, err := pool.Exec(statement)
		require.NoError(t, err)
	}
}
