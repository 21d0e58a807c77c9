package user_test

import (
	"io/fs"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/shop/user"
)

func TestAnOwnerWhoWasDemotedBeforeTheUpgradeKeepsNoStore(t *testing.T) {
	const first = "migrations/0001_users.sql"
	released, err := fs.ReadFile(user.Schema().Files, first)
	require.NoError(t, err)
	dbtest.Each(t, func(t *testing.T, url string) {
		d := dbtest.Open(t, url, db.Options{}, db.Schema{Name: user.Name, Files: fstest.MapFS{first: {Data: released}}})
		for _, u := range []struct {
			name, role string
			version    int
		}{{"new", "CUSTOMER", 1}, {"renamed", "CUSTOMER", 2}, {"promoted and demoted", "CUSTOMER", 3}, {"owner", "OWNER", 3}} {
			dbtest.Exec(t, d, "INSERT INTO users (id, email, password_hash, name, language, role, version, created_at) VALUES (?, ?, '', ?, '', ?, ?, ?)",
				u.name, u.name, u.name, u.role, u.version, d.Now())
		}
		_, err := d.Migrate(t.Context(), user.Schema())
		require.NoError(t, err)
		demoted, err := db.Values[string](t.Context(), d, "SELECT name FROM users WHERE demoted = TRUE")
		require.NoError(t, err)
		assert.Equal(t, []string{"promoted and demoted"}, demoted)
	})
}
