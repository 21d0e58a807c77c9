package cli_test

import (
	"database/sql"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/doctor"
)

// onFile opens a SQLite file for as long as use takes.
func (s *shell) onFile(name string, use func(d *db.DB)) {
	s.t.Helper()
	d := dbtest.Open(s.t, "sqlite:"+name, db.Options{})
	use(d)
	require.NoError(s.t, d.Close())
}

func TestDBRestoreKeepsWhatItReplacesAndSaysWhatComesBack(t *testing.T) {
	s := newShell(t)
	live, backup := s.path("pabal.db"), s.path("backup.db")
	s.run("db", "migrate")
	s.run("tokens", "create", "kept")
	s.run("tokens", "create", "leaked")
	s.run("db", "backup", backup)
	s.run("tokens", "revoke", "2")
	s.run("tokens", "create", "later")

	s.onFile(live, func(*db.DB) {
		assert.Contains(t, s.exits(1, "db", "restore", backup).stderr, "the database is in use")
	})
	require.NoError(t, os.WriteFile(s.path("notes.txt"), []byte("These notes are no database."), 0o600))
	for file, message := range map[string]string{
		s.path("missing.db"): "there is no file", s.path("notes.txt"): "is not a SQLite database", live: "belongs to the database itself",
	} {
		assert.Contains(t, s.exits(2, "db", "restore", file).stderr, message)
	}
	for change, message := range map[string]string{
		"DROP TABLE schema_bus": "not a database of pabal",
		"INSERT INTO schema_news (version_id, is_applied) VALUES (9999, TRUE)":                         "upgrade pabal",
		"CREATE TABLE copy_moved AS SELECT 'id' AS id, 'here' AS source, 'postgres://there' AS target": "has moved",
	} {
		s.run("db", "backup", s.path("unfit.db"))
		s.onFile(s.path("unfit.db"), func(d *db.DB) { dbtest.Exec(t, d, change) })
		assert.Contains(t, s.exits(1, "db", "restore", s.path("unfit.db")).stderr, message)
		for _, log := range []string{"-wal", "-shm"} {
			require.NoError(t, os.RemoveAll(s.path("unfit.db")+log))
		}
	}
	require.Contains(t, s.run("tokens", "list"), "later", "a refusal changes nothing")

	said := s.run("db", "restore", backup)
	assert.Regexp(t, `(?s)had been revoked, and work again.*\n2 +leaked`, said)
	assert.NotRegexp(t, `(?m)^1 +kept`, said)
	assert.Contains(t, said, "payment-reconcile")
	assert.NotContains(t, s.run("tokens", "list"), "later")
	replaced, err := filepath.Glob(live + ".replaced-*")
	require.NoError(t, err)
	require.Len(t, replaced, 1)
	s.onFile(replaced[0], func(d *db.DB) { assert.Equal(t, 3, dbtest.Count(t, d, "operator_tokens")) })

	for name, damage := range map[string]func(){
		"deleted": func() { require.NoError(t, os.Remove(live)) },
		"garbled": func() { require.NoError(t, os.WriteFile(live, []byte(strings.Repeat("garbage ", 1000)), 0o600)) },
		"overwritten": func() {
			s.onFile(live, func(d *db.DB) {
				require.NoError(t, os.Truncate(live, 0))
				require.Error(t, d.Ping(t.Context()))
			})
			s.doctor(1).say("database", doctor.Failed, "overwritten", "pabal db restore")
		},
	} {
		damage()
		assert.Regexp(t, `(?s)These tokens work.*\n1 +kept.*\n2 +leaked`, s.run("db", "restore", backup), name)
		assert.Contains(t, s.run("tokens", "list"), "leaked", name)
	}

	s.env["PABAL_DATABASE_URL"] = "postgres://me@127.0.0.1:0/pabal" // never dialled
	assert.Contains(t, s.exits(2, "db", "restore", backup).stderr, "pg_restore")
	assert.Contains(t, s.exits(2, "db", "compact").stderr, "VACUUM FULL")
}

func TestNoEmptyDatabaseIsMadeInThePlaceOfOneThatWasRescued(t *testing.T) {
	s := newShell(t)
	live := s.path("pabal.db")
	s.run("tokens", "create", "kept")
	s.onFile(live, func(d *db.DB) {
		require.NoError(t, os.Remove(live))
		require.Error(t, d.Ping(t.Context()))
	})
	rescued, err := filepath.Glob(live + ".rescued-*")
	require.NoError(t, err)
	require.Len(t, rescued, 1)
	mend := "pabal db restore " + rescued[0]

	s.doctor(1).say("database", doctor.Failed, mend)
	for _, command := range []string{"tokens list", "tokens create"} {
		assert.Contains(t, s.exits(1, strings.Fields(command)...).stderr, mend)
	}
	assert.NoFileExists(t, live)
	s.run("db", "restore", rescued[0])
	assert.Contains(t, s.run("tokens", "list"), "kept")
}

func TestARestoreOverAnotherDatabaseCallsNoTokenRevoked(t *testing.T) {
	s := newShell(t)
	s.run("tokens", "create", "kept")
	s.run("db", "backup", s.path("backup.db"))
	s.env["PABAL_DATABASE_URL"] = "sqlite:" + s.path("another.db")
	s.run("tokens", "create", "another")
	assert.Regexp(t, `(?s)These tokens work\. If.*\n1 +kept`, s.run("db", "restore", s.path("backup.db")))
}

func TestTheDoctorNamesAHeldReadAndFreeSpaceWhichCompactReturns(t *testing.T) {
	s := newShell(t)
	live := s.path("pabal.db")
	s.run("tokens", "create", "kept")
	s.doctor(0).say("log", doctor.OK).say("space", doctor.OK)

	s.onFile(live, func(d *db.DB) {
		other, err := sql.Open("sqlite", live)
		require.NoError(t, err)
		defer other.Close()
		read, err := other.Begin()
		require.NoError(t, err)
		require.NoError(t, read.QueryRow("SELECT COUNT(*) FROM alerts").Scan(new(int)))
		dbtest.Exec(t, d, "CREATE TABLE pruned AS SELECT zeroblob(34 << 20) AS filling")
		s.doctor(0).say("log", doctor.Warning, "holds a read open", "34 MiB")
		require.NoError(t, read.Rollback())

		dbtest.Exec(t, d, "DROP TABLE pruned")
		s.doctor(0).say("log", doctor.OK).say("space", doctor.Warning, "pabal db compact")
		assert.Contains(t, s.exits(1, "db", "compact").stderr, "the database is in use")
	})

	compacted := decode[db.Compacted](t, s.run("db", "compact", "--json"))
	file, err := os.Stat(live)
	require.NoError(t, err)
	assert.Equal(t, compacted.BytesAfter, file.Size())
	assert.Greater(t, compacted.BytesBefore-compacted.BytesAfter, int64(33<<20))
	assert.Contains(t, s.run("tokens", "list"), "kept")
	s.doctor(0).say("space", doctor.OK)
}
