package db_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

func TestIfNewerKeepsTheHighestVersion(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		d := dbtest.Open(t, url, db.Options{}, schemaOf("copies",
			"CREATE TABLE copies (id {{key}} PRIMARY KEY, name {{key}} NOT NULL, origin {{key}} NOT NULL, version BIGINT NOT NULL) {{table}};"))
		for _, step := range []struct {
			name    string
			version int
			kept    string
		}{{"first", 2, "first"}, {"older", 1, "first"}, {"as old", 2, "first"}, {"newer", 4, "newer"}, {"late", 3, "newer"}} {
			write(t, d, func(ctx context.Context, tx *db.Tx) error {
				return tx.UpsertRows(ctx, "copies (id, name, origin, version)", [][]any{{"a", step.name, step.name, step.version}}, db.IfNewer("copies", "id", "name"))
			})
			assert.Equal(t, []string{step.kept}, values[string](t, d, "SELECT name FROM copies"), step.name)
		}
		assert.Equal(t, []string{"first"}, values[string](t, d, "SELECT origin FROM copies WHERE version = 4"), "a column that is not named stays")
	})
}
