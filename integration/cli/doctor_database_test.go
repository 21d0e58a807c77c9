package cli_test

import (
	"context"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/doctor"
)

// onEachDatabase gives the test a shell whose database exists, and is empty.
func onEachDatabase(t *testing.T, test func(t *testing.T, s *shell, d *db.DB)) {
	t.Parallel()
	for _, dialect := range dbtest.Dialects() {
		t.Run(string(dialect), func(t *testing.T) {
			s := newShell(t)
			s.env["PABAL_DATABASE_URL"], s.env["PABAL_ROLES"] = dbtest.NewURL(t, dialect), "news"
			test(t, s, s.openDB())
		})
	}
}

func TestDoctorReadsTheDatabaseWithoutChangingIt(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, s *shell, d *db.DB) {
		schemas := func() []string {
			names, err := d.StoredSchemas(t.Context())
			require.NoError(t, err)
			return names
		}
		s.doctor(0).say("database", doctor.OK, "takes writes").say("schema", doctor.Warning, "yet to be created")
		assert.Empty(t, schemas())

		s.run("db", "migrate")
		healthy := s.doctor(0).say("database", doctor.OK).say("schema", doctor.OK).
			say("alerts", doctor.OK).say("dead-letters", doctor.OK).say("backlog", doctor.OK)
		if d.Dialect() != db.SQLite {
			healthy.say("clock", doctor.OK)
		}
		s.doctor(0, "--roles", "news,crawl").say("schema", doctor.Warning, "crawl is at version 0", "pabal db migrate")
		assert.NotContains(t, schemas(), "crawl")

		raise := func(severity alert.Severity, summary string) {
			require.NoError(t, d.Write(t.Context(), func(ctx context.Context, tx *db.Tx) error {
				return alert.Raise(ctx, tx, summary, severity, "%s", summary)
			}))
		}
		raise(alert.High, "smoke")
		raise(alert.Warning, "dust")
		dbtest.Exec(t, d, `INSERT INTO bus_dead_letters (event_id, subscription, attempts, replays, replaying, permanent, last_error, created_at, updated_at)
			VALUES ('e', 'job.prune', 1, 0, FALSE, FALSE, 'no', ?, ?)`, d.Now(), d.Now())
		dbtest.Exec(t, d, "INSERT INTO bus_deliveries (event_id, subscription, due_at) VALUES ('f', 'job.prune', ?)", d.Now().AddDate(0, 0, -1))
		s.doctor(0).say("alerts", doctor.Warning, "2 open", "smoke").say("dead-letters", doctor.Warning, "pabal dead list").
			say("backlog", doctor.Warning, "job.prune (due for 1d", "pabal serve")

		raise(alert.Critical, "fire")
		dbtest.Exec(t, d, "UPDATE bus_dead_letters SET permanent = TRUE")
		dbtest.Exec(t, d, "INSERT INTO bus_deliveries (event_id, subscription, lease_until) VALUES ('g', 'job.prune', ?)", d.Now().AddDate(0, 0, 1))
		dbtest.Exec(t, d, "INSERT INTO schema_news (version_id, is_applied) VALUES (9999, TRUE)")
		s.doctor(1).say("alerts", doctor.Failed, "fire").say("dead-letters", doctor.Failed, "1 will not be replayed").
			say("backlog", doctor.OK).say("schema", doctor.Failed, "news is at version 9999", "upgrade pabal")

		dbtest.Exec(t, d, "UPDATE bus_deliveries SET lease_until = ? WHERE event_id = 'g'", d.Now().AddDate(0, 0, -2))
		s.doctor(1).say("backlog", doctor.Warning, "job.prune (due for 2d")
	})
}

func TestDoctorFindsWhatIsWrongWithASQLiteFile(t *testing.T) {
	s := newShell(t)
	s.doctor(1, "--database-url", "sqlite:"+s.path("missing/pabal.db")).say("disk", doctor.Failed, "create the folder")
	require.NoError(t, os.WriteFile(s.path("notes.txt"), []byte("These notes are no database."), 0o600))
	s.doctor(1, "--database-url", "sqlite:"+s.path("notes.txt")).say("database", doctor.Failed, "not a database", "names Pabal's file")

	dbtest.Exec(t, s.openDB(), "CREATE TABLE copy_moved AS SELECT 'id' AS id, 'here' AS source, 'postgres://there/pabal' AS target")
	s.doctor(1).say("database", doctor.Failed, "has moved to postgres://there/pabal", "set database.url")
}
