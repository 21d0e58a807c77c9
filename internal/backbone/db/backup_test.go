package db_test

import (
	"context"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

func filesIn(t *testing.T, folder string) (names []string) {
	t.Helper()
	entries, err := os.ReadDir(folder)
	require.NoError(t, err)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func TestABackupHoldsWhatWasCommittedAndReplacesOnlyWhenWhole(t *testing.T) {
	t.Parallel()
	url, folder := dbtest.NewURL(t, db.SQLite), t.TempDir()
	file := filepath.Join(folder, "백업 100%?.db")
	live := openItems(t, url)
	require.NoError(t, os.WriteFile(file, nil, 0o644))
	_, err := db.Backup(t.Context(), url, file)
	require.NoError(t, err)
	store(t, live, "a", "deleted")
	dbtest.Exec(t, live, "DELETE FROM items WHERE name = 'deleted'")

	// The writer keeps its lock throughout, so a backup that needed it would fail.
	var backup db.BackedUp
	write(t, live, func(ctx context.Context, tx *db.Tx) (err error) {
		if err := add(ctx, tx, "uncommitted"); err != nil {
			return err
		}
		backup, err = db.Backup(t.Context(), url, file)
		return err
	})
	info, err := os.Stat(file)
	require.NoError(t, err)
	assert.Equal(t, os.FileMode(0o600), info.Mode())
	assert.Equal(t, info.Size(), backup.Bytes)

	// Rows that break their own table's rule are damage that only the check finds.
	dbtest.Exec(t, live, "PRAGMA writable_schema = ON")
	dbtest.Exec(t, live, "UPDATE sqlite_master SET sql = replace(sql, 'body TEXT', 'body TEXT NOT NULL') WHERE name = 'items'")
	_, err = db.Backup(t.Context(), url, file)
	require.ErrorContains(t, err, "fails its check")

	assert.Equal(t, []string{filepath.Base(file)}, filesIn(t, folder))
	restored := openItems(t, "sqlite:"+file)
	assert.Equal(t, []string{"a"}, names(t, restored))
	store(t, restored, "next")
	assert.Equal(t, []int{1, 3}, values[int](t, restored, "SELECT id FROM items ORDER BY id"), "no id is used twice")
}

func TestABackupOverwritesNothingButABackup(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	in := func(name string) string { return filepath.Join(folder, name) }
	require.NoError(t, os.Symlink("real.db", in("live.db")))
	live := openItems(t, "sqlite:"+in("live.db"))
	store(t, live, "a")
	openItems(t, "sqlite:"+in("other.db"))
	require.NoError(t, os.Link(in("real.db"), in("hard.db")))
	require.NoError(t, os.Symlink(folder, in("here")))
	require.NoError(t, os.Symlink("real.db-journal", in("dangling")))
	require.NoError(t, os.WriteFile(in("pabal.toml"), []byte("listen = ':80'"), 0o600))
	before := filesIn(t, folder)

	refusals := map[string]string{
		"other.db": "in use", "pabal.toml": "not an earlier backup", "here": "is a folder", "missing/backup.db": "does not exist",
	}
	for _, name := range []string{"live.db", "real.db", "hard.db", "here/real.db", "real.db-wal", "real.db-shm", "here/real.db-journal", "live.db-lock", "dangling"} {
		refusals[name] = "belongs to the live database"
	}
	for name, message := range refusals {
		_, err := db.Backup(t.Context(), "sqlite:"+in("live.db"), in(name))
		assert.ErrorContains(t, err, message, name)
	}
	assert.Equal(t, before, filesIn(t, folder))
	assert.Equal(t, []string{"a"}, names(t, live))

	require.NoError(t, os.Symlink("monday.db", in("latest.db")))
	backup, err := db.Backup(t.Context(), "sqlite:"+in("live.db"), in("latest.db"))
	require.NoError(t, err)
	assert.Equal(t, "monday.db", filepath.Base(backup.File), "a link is followed, not replaced")
}
