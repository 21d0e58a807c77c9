package cli_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

func TestDBBackupAndCopyNameWhatIsWrong(t *testing.T) {
	s := newShell(t)
	// None of these is ever dialled: each command is refused before that.
	const server, misspelt = "postgres://me:hunter2@127.0.0.1:0/pabal", "mysql://me:hunter2%zz@127.0.0.1:0/pabal"
	refused := func(message string, args ...string) {
		t.Helper()
		stderr := s.exits(2, append([]string{"db"}, args...)...).stderr
		assert.Contains(t, stderr, message)
		assert.NotContains(t, stderr, "hunter2")
	}
	refused("there is no database", "backup", s.path("backup.db"))
	refused("there is no database", "copy", server)
	assert.NoFileExists(t, s.path("pabal.db"))

	s.run("db", "migrate")
	refused("live database", "backup", s.path("pabal.db"))
	refused("does not exist", "backup", s.path("missing/backup.db"))
	refused("standard output", "backup", "-")
	refused("must start with postgres://", "copy", "sqlite:"+s.path("other.db"))
	refused("the target's URL is not valid: write mysql://", "copy", misspelt)
	assert.Contains(t, s.run("db", "backup", s.path("backup.db")), "Wrote and checked")
	assert.FileExists(t, decode[db.BackedUp](t, s.run("db", "backup", s.path("backup.db"), "--json")).File)

	s.env["PABAL_DATABASE_URL"] = server
	refused("pg_dump", "backup", s.path("backup.db"))
	refused("only a SQLite database", "copy", server)
}
