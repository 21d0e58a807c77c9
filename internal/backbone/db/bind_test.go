package db_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

func TestNoTextOfAQueryIsLostInTranslation(t *testing.T) {
	eachDB(t, func(t *testing.T, d *db.DB) {
		store(t, d, "a", "b", "c")
		write(t, d, func(ctx context.Context, tx *db.Tx) error {
			found, err := db.Values[string](ctx, tx,
				"SELECT name FROM (SELECT i.name FROM items i WHERE n > ? FOR UPDATE OF i SKIP LOCKED) locked ORDER BY name DESC LIMIT ?", 0, 1)
			assert.Equal(t, []string{"c"}, found)
			return err
		})
		const quoted = "it''s not FOR SHARE, nor FOR UPDATE"
		dbtest.Exec(t, d, "UPDATE items SET body = '"+quoted+"' WHERE name = ?", "a")
		assert.Equal(t, []string{"it's not FOR SHARE, nor FOR UPDATE"}, values[string](t, d, "SELECT body FROM items WHERE body IS NOT NULL"))
		assert.Equal(t, []string{"LIMIT ?"}, values[string](t, d, "SELECT 'LIMIT ?'"))
	})
}
