package db_test

import (
	"net"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

const password = "hunter2"

// refusingAddress returns a loopback address that refuses connections. It is the near end of
// an open connection, so nobody else can start to listen there.
func refusingAddress(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	conn, err := net.Dial("tcp", listener.Addr().String())
	require.NoError(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	return conn.LocalAddr().String()
}

func TestABadURLIsRefusedWithoutItsPassword(t *testing.T) {
	address := refusingAddress(t)
	urls := []string{"", "sqlite:", "sqlite::memory:", "oracle://me:" + password + "@" + address + "/pabal", "mysql://me:" + password + "@" + address}
	for _, scheme := range []string{"postgres://", "mysql://"} {
		urls = append(urls,
			scheme+"me:"+password+"%zz@"+address+"/pabal",
			scheme+"me:"+password+"@"+address+"x/pabal",
			scheme+"me:"+password+"@"+address+"/pabal?sslmode=maybe&timeout=soon",
			// An unescaped slash in the password turns its rest into the name of the database.
			scheme+"me:p@"+address+"/"+password+"@"+address+"/pabal",
		)
	}
	for _, url := range urls {
		_, err := db.Open(t.Context(), url, db.Options{})
		if assert.ErrorIs(t, err, db.ErrBadURL, url) {
			assert.NotContains(t, err.Error(), password)
		}
	}
}

func TestARefusedConnectionShowsTheAddressButNoPassword(t *testing.T) {
	address := refusingAddress(t)
	for _, scheme := range []string{"postgres://", "postgresql://", "mysql://"} {
		_, err := db.Open(t.Context(), scheme+"me:"+password+"@"+address+"/pabal", db.Options{})
		require.ErrorContains(t, err, address)
		assert.NotContains(t, err.Error(), password)
	}
}

func TestSQLiteUsesExactlyTheFileThatIsNamed(t *testing.T) {
	t.Parallel()
	files := []string{"with space.db", "파발 자료.db", "100%.db", "a%20b.db", "a#b.db"}
	if runtime.GOOS != "windows" {
		files = append(files, "what?mode=ro.db")
	}
	for _, name := range files {
		path := filepath.Join(t.TempDir(), name)
		d := openItems(t, "sqlite:"+path)
		store(t, d, name)
		require.NoError(t, d.Close())

		file, err := os.Stat(path)
		require.NoError(t, err)
		assert.Positive(t, file.Size(), name)
		if runtime.GOOS != "windows" {
			assert.Equal(t, os.FileMode(0o600), file.Mode().Perm(), name)
		}
		assert.Equal(t, []string{name}, names(t, openItems(t, "sqlite://"+path)))
	}
}

func TestSQLiteNamesAFileThatItCannotUse(t *testing.T) {
	notADatabase := filepath.Join(t.TempDir(), "notes.txt")
	require.NoError(t, os.WriteFile(notADatabase, []byte("these are somebody's notes"), 0o600))
	for _, path := range []string{notADatabase, filepath.Join(t.TempDir(), "missing", "pabal.db")} {
		_, err := db.Open(t.Context(), "sqlite:"+path, db.Options{})
		assert.ErrorContains(t, err, path)
	}
}
