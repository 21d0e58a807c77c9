package compat_test

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/integration/programtest"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

var write = flag.Uint("write", 0, "write the fixtures of this new format `version`; needs PostgreSQL and MySQL")

const checksumFile = "migrations.sha256"

// TestWriteFixtures keeps only fixtures that open whole. Without -write it rehearses on SQLite, so
// that the story still runs when the next version needs it.
func TestWriteFixtures(t *testing.T) {
	target, dialects := filepath.Join(dbtest.Folder(t), "rehearsal"), []db.Dialect{db.SQLite}
	if *write > 0 {
		target, dialects = fmt.Sprint("testdata/v", *write), dbtest.Dialects()
	}
	require.NoError(t, checkUnwritten(target))
	draft := dbtest.Folder(t)
	t.Run("on", func(t *testing.T) {
		for _, dialect := range dialects {
			t.Run(string(dialect), func(t *testing.T) {
				t.Parallel()
				writeFixture(t, draft, dbtest.NewURL(t, dialect))
				checkWhole(t, draft, dbtest.NewURL(t, dialect))
			})
		}
	})
	require.False(t, t.Failed(), "nothing was written")
	for _, dialect := range dialects {
		require.FileExists(t, filepath.Join(draft, string(dialect)+".sql"), "nothing was written: %s is needed; see scripts/servers", dialect)
	}
	require.NoError(t, os.WriteFile(filepath.Join(draft, checksumFile), []byte(strings.Join(checksums(t), "\n")+"\n"), 0o644))
	require.NoError(t, os.CopyFS(target, os.DirFS(draft)))
}

func checkUnwritten(version string) error {
	if _, err := os.Stat(version); !errors.Is(err, fs.ErrNotExist) {
		return errors.Join(fmt.Errorf("%s exists, and a version is never written again; take the next number", version), err)
	}
	return nil
}

func TestAVersionIsNotOverwritten(t *testing.T) {
	assert.ErrorContains(t, checkUnwritten(firstVersion), "never written again")
}

func writeFixture(t *testing.T, folder, url string) {
	w := newWorld(t, url, beginning())
	f := tell(w)
	known, err := json.Marshal(f)
	require.NoError(t, err)
	// A line for each answer. In a JSON string, these quotes would be escaped.
	lines := strings.ReplaceAll(string(known), `{"Token":`, "\n"+`{"Token":`) + "\n"
	for extension, content := range map[string]string{".json": lines, ".sql": openRaw(t, url).dump()} {
		for stored, address := range w.addresses() {
			content = strings.ReplaceAll(content, address, stored)
		}
		for _, local := range []string{"127.0.0.1", os.TempDir() + string(os.PathSeparator)} {
			require.False(t, strings.Contains(content, local), "the fixture holds %s, which is of this machine", local)
		}
		require.NoError(t, os.WriteFile(filepath.Join(folder, string(dialectOf(url))+extension), []byte(content), 0o644))
	}
}

// checksums has a line for each migration of this binary.
func checksums(t *testing.T) (lines []string) {
	for _, schema := range programtest.Schemas() {
		names, err := fs.Glob(schema.Files, "migrations/*.sql")
		require.NoError(t, err)
		for _, name := range names {
			script, err := fs.ReadFile(schema.Files, name)
			require.NoError(t, err)
			unix := strings.ReplaceAll(string(script), "\r\n", "\n") // as Git may check it out on Windows
			lines = append(lines, fmt.Sprintf("%s/%s %x", schema.Name, path.Base(name), sha256.Sum256([]byte(unix))))
		}
	}
	slices.Sort(lines)
	return lines
}

func TestReleasedMigrationsAreUnchanged(t *testing.T) {
	today, pinned := checksums(t), []string{}
	for _, version := range versions(t) {
		content, err := os.ReadFile(filepath.Join(version, checksumFile))
		require.NoError(t, err)
		pinned = append(pinned, linesOf(string(content))...)
	}
	for _, line := range pinned {
		assert.True(t, slices.Contains(today, line), "a released migration was edited or removed; put it back, and add a new one: %s", line)
	}
	for _, line := range today {
		assert.True(t, slices.Contains(pinned, line), "a new migration needs a new format version; see docs/compatibility.md: %s", line)
	}
}
