package db_test

import (
	"testing"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

func TestCopyLeavesNoViewTriggerOrIndexBehindUnsaid(t *testing.T) {
	t.Parallel()
	m := newMove(t, dbtest.NewURL(t, db.Postgres))
	m.execOnSource("CREATE VIEW counted AS SELECT COUNT(*) FROM items")
	m.execOnSource("CREATE TRIGGER counting AFTER INSERT ON items BEGIN UPDATE seeded SET n = n + 1; END")
	m.execOnSource("CREATE INDEX by_n ON items (n)")
	m.refuses("index by_n, trigger counting, view counted; save it elsewhere, and drop it")
}
