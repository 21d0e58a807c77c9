//go:build unix

package db_test

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

// liveFile is an open SQLite database that has acknowledged two items, of which its backup has one.
type liveFile struct {
	*db.DB
	t            *testing.T
	path, backup string
}

func newLiveFile(t *testing.T) liveFile {
	t.Parallel()
	folder := t.TempDir()
	f := liveFile{t: t, path: filepath.Join(folder, "live.db"), backup: filepath.Join(folder, "backup.db")}
	f.DB = openItems(t, "sqlite:"+f.path)
	write(t, f.DB, adding("early"))
	_, err := db.Backup(t.Context(), "sqlite:"+f.path, f.backup)
	require.NoError(t, err)
	write(t, f.DB, adding("late"))
	return f
}

// cp runs in another process, because closing a database file in this one would drop its locks.
func cp(t *testing.T, from, to string) {
	t.Helper()
	output, err := exec.Command("cp", from, to).CombinedOutput()
	require.NoError(t, err, "%s", output)
}

func (f liveFile) refusesWrites(because string) {
	f.t.Helper()
	err := f.Write(f.t.Context(), adding("refused"))
	require.ErrorIs(f.t, err, db.ErrUnavailable)
	assert.ErrorContains(f.t, err, because)
	assert.ErrorIs(f.t, f.Ping(f.t.Context()), db.ErrUnavailable)
}

// afterAKill returns the items that a start on that file would find if this process died now.
func (f liveFile) afterAKill(path string) []string {
	f.t.Helper()
	copied := filepath.Join(f.t.TempDir(), "copy.db")
	cp(f.t, path, copied)
	if _, err := os.Stat(path + "-wal"); err == nil {
		cp(f.t, path+"-wal", copied+"-wal")
	}
	return names(f.t, openItems(f.t, "sqlite:"+copied))
}

func (f liveFile) rescued() []string {
	f.t.Helper()
	files, err := filepath.Glob(f.path + ".rescued-*")
	require.NoError(f.t, err)
	require.Len(f.t, files, 1)
	return f.afterAKill(files[0])
}

func TestALostSQLiteFileRefusesWritesAndKeepsWhatWasAcknowledged(t *testing.T) {
	t.Parallel()
	acknowledged := []string{"early", "late"}
	t.Run("deleted", func(t *testing.T) {
		f := newLiveFile(t)
		for _, suffix := range []string{"", "-wal", "-shm"} {
			require.NoError(t, os.Remove(f.path+suffix))
		}
		f.refusesWrites("live.db was deleted or moved")
		f.refusesWrites("pabal db restore " + f.path + ".rescued-")
		assert.Equal(t, acknowledged, f.rescued())
		assert.NoFileExists(t, f.path, "nothing may make an empty one in its place")
	})
	t.Run("moved, and moved back", func(t *testing.T) {
		f := newLiveFile(t)
		require.NoError(t, os.Rename(f.path, f.path+".old"))
		f.refusesWrites("live.db was deleted or moved")
		assert.Equal(t, acknowledged, f.afterAKill(f.path+".old"), "though its log stayed behind")

		require.NoError(t, os.Rename(f.path+".old", f.path))
		write(t, f.DB, adding("back"))
		assert.Equal(t, []string{"early", "late", "back"}, names(t, f.DB))
	})
	t.Run("replaced", func(t *testing.T) {
		f := newLiveFile(t)
		require.NoError(t, os.Rename(f.backup, f.path))
		f.refusesWrites("live.db was replaced")
		assert.Equal(t, acknowledged, f.rescued())
		assert.Equal(t, []string{"early"}, f.afterAKill(f.path), "the old log must not be applied to the new file")
	})
	for _, suffix := range []string{"-wal", "-shm"} {
		t.Run("without its "+suffix, func(t *testing.T) {
			f := newLiveFile(t)
			require.NoError(t, os.Remove(f.path+suffix))
			f.refusesWrites("live.db" + suffix + " was deleted or moved")
			assert.Equal(t, acknowledged, f.afterAKill(f.path))
		})
	}
	t.Run("during a transaction", func(t *testing.T) {
		f := newLiveFile(t)
		err := f.Write(t.Context(), func(ctx context.Context, tx *db.Tx) error {
			tx.AfterCommit(func() { t.Error("the commit was announced") })
			assert.NoError(t, os.Remove(f.path))
			return add(ctx, tx, "unanswered")
		})
		assert.ErrorIs(t, err, db.ErrUnavailable)
	})
}

func TestAnOverwrittenSQLiteFileRefusesWritesAndOpensNoMore(t *testing.T) {
	t.Parallel()
	for name, overwrite := range map[string]func(f liveFile){
		"by a backup":     func(f liveFile) { cp(f.t, f.backup, f.path) },
		"by nothing":      func(f liveFile) { require.NoError(f.t, os.Truncate(f.path, 0)) },
		"its log emptied": func(f liveFile) { require.NoError(f.t, os.Truncate(f.path+"-wal", 0)) },
		"by a copy during which a connection was made": func(f liveFile) {
			require.NoError(f.t, os.Truncate(f.path, 0)) // as cp begins
			_, err := beside(f.t, f.path).Exec("SELECT COUNT(*) FROM sqlite_master")
			require.NoError(f.t, err)
			require.NoFileExists(f.t, f.path+"-wal", "SQLite deletes the log of an empty file")
			cp(f.t, f.backup, f.path)
		},
		"by a plain copy from before a restart": func(f liveFile) {
			require.NoError(f.t, f.Close())
			cp(f.t, f.path, f.backup)
			again := openItems(f.t, "sqlite:"+f.path)
			// Enough for a checkpoint, before which the copy would be no different.
			dbtest.Exec(f.t, again, "INSERT INTO items (name, body) VALUES ('large', ?)", strings.Repeat("x", 17<<20))
			require.NoError(f.t, again.Ping(f.t.Context()))
			cp(f.t, f.backup, f.path)
			require.ErrorIs(f.t, again.Write(f.t.Context(), adding("refused")), db.ErrUnavailable)
		},
	} {
		t.Run(name, func(t *testing.T) {
			f := newLiveFile(t)
			overwrite(f)
			require.Error(t, f.Write(t.Context(), adding("refused")))
			assert.ErrorContains(t, opening(t, "sqlite:"+f.path), "pabal db restore")
		})
	}
}

func TestWhatOtherProcessesMayDoToASQLiteFileIsNotTakenForItsLoss(t *testing.T) {
	f := newLiveFile(t)
	other := beside(t, f.path)
	for _, statement := range []string{
		"PRAGMA wal_checkpoint(TRUNCATE)", "DELETE FROM items", "VACUUM", "PRAGMA wal_checkpoint(RESTART)", "PRAGMA wal_checkpoint(TRUNCATE)",
	} {
		_, err := other.Exec(statement)
		require.NoError(t, err)
		require.NoError(t, os.Chmod(f.path, 0o640))
		dbtest.Exec(t, f.DB, "UPDATE items SET n = n + 1")
		second := openItems(t, "sqlite:"+f.path)
		dbtest.Exec(t, second, "INSERT INTO items (name) SELECT 'item ' || COUNT(*) FROM items")
		require.NoError(t, second.Close())
		require.NoError(t, f.Ping(t.Context()), statement)
	}
}

func TestALogThatAKilledServerLeftIsNeitherDeletedNorAppliedToAnotherFile(t *testing.T) {
	f := newLiveFile(t)
	path := filepath.Join(t.TempDir(), "killed.db")
	cp(t, f.path+"-wal", path+"-wal")

	assert.ErrorContains(t, opening(t, "sqlite:"+path), "killed.db-wal holds commits")
	cp(t, f.backup, path)
	assert.ErrorContains(t, opening(t, "sqlite:"+path), "killed.db-wal holds commits")

	cp(t, f.path, path)
	assert.Equal(t, []string{"early", "late"}, names(t, openItems(t, "sqlite:"+path)))
}
