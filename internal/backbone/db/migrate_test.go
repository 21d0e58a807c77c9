package db_test

import (
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

const seedItem = "INSERT INTO items (name) VALUES ('seed'); -- fails if it runs twice;\n"

func TestMigrateAppliesOnlyWhatIsMissing(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		d := dbtest.Open(t, url, db.Options{MaxConnections: 2}, schemaOf("items", createItems))
		for _, applied := range []int{1, 0} {
			migrated, err := d.Migrate(t.Context(), schemaOf("items", createItems, seedItem))
			require.NoError(t, err)
			assert.Equal(t, []db.Migrated{{Schema: "items", Version: 2, Applied: applied}}, migrated)
		}
		assert.Equal(t, []string{"seed"}, names(t, d))
	})
}

func TestProcessesThatStartTogetherMigrateOnce(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		var applied atomic.Int64
		var processes errgroup.Group
		for range 4 {
			processes.Go(func() error {
				d, err := db.Open(t.Context(), url, db.Options{})
				if err != nil {
					return err
				}
				defer func() { assert.NoError(t, d.Close()) }()
				migrated, err := d.Migrate(t.Context(), schemaOf("items", createItems, seedItem))
				if err == nil {
					applied.Add(int64(migrated[0].Applied))
				}
				return err
			})
		}
		require.NoError(t, processes.Wait())
		assert.EqualValues(t, 2, applied.Load())
		assert.Equal(t, []string{"seed"}, names(t, dbtest.Open(t, url, db.Options{})))
	})
}

func TestANewerSchemaIsRefusedAndNothingIsTouched(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		const one, two = "CREATE TABLE one (n INTEGER);", "CREATE TABLE two (n INTEGER);"
		d := dbtest.Open(t, url, db.Options{}, schemaOf("items", createItems), schemaOf("other", one, two))

		_, err := d.Migrate(t.Context(), schemaOf("items", createItems, seedItem), schemaOf("other", one))
		require.ErrorIs(t, err, db.ErrNewerSchema)
		assert.ErrorContains(t, err, "other schema is at version 2 and this binary knows 1")
		assert.Empty(t, names(t, d))
		assert.Equal(t, 1, dbtest.Count(t, d, "schema_other WHERE version_id = 2"))
	})
}

// MySQL keeps the statements before the cut, and the others roll them back.
func TestAMigrationThatWasCutShortResumes(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		const start = createItems + "\nALTER TABLE items ADD COLUMN extra BIGINT;\nCREATE INDEX items_n ON items (n) {{only n > 0}};\n"
		d := dbtest.Open(t, url, db.Options{})
		_, err := d.Migrate(t.Context(), schemaOf("items", start+"CUT SHORT;"))
		require.ErrorContains(t, err, "migrate the items schema")

		_, err = d.Migrate(t.Context(), schemaOf("items", start+seedItem))
		require.NoError(t, err)
		assert.Equal(t, 1, dbtest.Count(t, d, "items WHERE extra IS NULL"))
	})
}

func TestMySQLResumesFromAnEmptyVersionTable(t *testing.T) {
	t.Parallel()
	url := dbtest.NewURL(t, db.MySQL)
	d := openItems(t, url)
	dbtest.Exec(t, d, "DELETE FROM schema_items")

	migrated, err := d.Migrate(t.Context(), schemaOf("items", createItems))
	require.NoError(t, err)
	assert.Equal(t, []db.Migrated{{Schema: "items", Version: 1, Applied: 1}}, migrated)
}

func TestAnUnknownMarkIsRefused(t *testing.T) {
	d := dbtest.Open(t, dbtest.NewURL(t, db.SQLite), db.Options{})
	_, err := d.Migrate(t.Context(), schemaOf("items", "CREATE TABLE items (id {{uuid}});"))
	assert.ErrorContains(t, err, "0001_step.sql: unknown mark {{uuid}}")
}
