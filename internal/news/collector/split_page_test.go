package collector

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

func TestRowsOfOneNumberStayInOnePartAndInOrder(t *testing.T) {
	parts := partition([]string{"1a", "2a", "3a", "1b", "4a", "5a", "3b"}, 2, func(row string) byte { return row[0] })
	assert.Equal(t, [][]string{{"1a", "2a", "1b"}, {"3a", "4a", "3b"}, {"5a"}}, parts)
}

func TestAPageThatFailsHalfStoredIsFetchedAgainAndCountedOnce(t *testing.T) {
	w := newWorld(t, databases.NewURL(t, db.SQLite), pageSize(1000))
	rows := loneRowsPerWrite + 2
	w.publish(rows)
	// As text, 99 is the last number.
	w.exec(`CREATE TRIGGER fails_once BEFORE INSERT ON articles
		WHEN NEW.article_id = '99' AND (SELECT calls FROM news_runs) = 1 BEGIN SELECT RAISE(ABORT, 'a bad sector'); END`)
	w.start()

	run := w.collect()
	w.assertRun(run, tally{Status: RunSuccess, New: rows, Calls: 2})
	assert.Equal(t, rows, run.Seen)
	w.assertOnce(numbers(1, rows)...)
}
