package db_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

// The other half, behind a real PgBouncer, is in package e2e.
func TestWithNoPoolerStatementsStayPreparedUnlessTheURLSaysOtherwise(t *testing.T) {
	t.Parallel()
	url := dbtest.NewURL(t, db.Postgres)
	const named = "pg_prepared_statements"
	assert.Positive(t, dbtest.Count(t, dbtest.Open(t, url, db.Options{}), named))
	assert.Zero(t, dbtest.Count(t, dbtest.Open(t, url+"&default_query_exec_mode=cache_describe", db.Options{}), named))
}
