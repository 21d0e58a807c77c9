package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"time"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"
)

// ErrNewerSchema means that a later release has migrated the database.
var ErrNewerSchema = errors.New("the database was written by a newer release of pabal")

// Migrated says where one schema stands after Migrate.
type Migrated struct {
	Schema  string `json:"schema"`
	Version int64  `json:"version"`
	Applied int    `json:"applied"`
}

// Migrate brings each schema up to date. Processes that start together take turns. If any
// schema is newer than this binary, none is touched.
func (d *DB) Migrate(ctx context.Context, schemas ...Schema) ([]Migrated, error) {
	pool, unlock, err := d.lockForMigration(ctx)
	if err != nil {
		return nil, fmt.Errorf("lock the database for migration: %w", err)
	}
	defer unlock()
	// A copy into this database may have begun, and died, since it was opened.
	if err := d.refuseIfMarked(ctx); err != nil {
		return nil, err
	}
	return d.migrateLocked(ctx, pool, schemas)
}

func (d *DB) migrateLocked(ctx context.Context, pool *sql.DB, schemas []Schema) (results []Migrated, err error) {
	err = d.connected(ctx, func() error {
		results, err = d.applyMigrations(ctx, pool, schemas)
		return err
	})
	return results, err
}

func (d *DB) applyMigrations(ctx context.Context, pool *sql.DB, schemas []Schema) (_ []Migrated, err error) {
	providers := make([]*goose.Provider, len(schemas))
	results := make([]Migrated, len(schemas))
	for i, schema := range schemas {
		if providers[i], err = d.provider(ctx, pool, schema); err != nil {
			return nil, fmt.Errorf("read the %s migrations: %w", schema.Name, err)
		}
		stored, known, err := providers[i].GetVersions(ctx)
		if err != nil {
			return nil, fmt.Errorf("read the version of the %s schema: %w", schema.Name, err)
		}
		if stored > known {
			return nil, fmt.Errorf("%w: its %s schema is at version %d and this binary knows %d; upgrade pabal",
				ErrNewerSchema, schema.Name, stored, known)
		}
		results[i] = Migrated{Schema: schema.Name, Version: known}
	}
	for i, provider := range providers {
		applied, err := provider.Up(ctx)
		if err != nil {
			return nil, fmt.Errorf("migrate the %s schema: %w", schemas[i].Name, err)
		}
		results[i].Applied = len(applied)
	}
	return results, nil
}

func (d *DB) provider(ctx context.Context, pool *sql.DB, schema Schema) (*goose.Provider, error) {
	names, err := fs.Glob(schema.Files, "migrations/*.sql")
	if err != nil {
		return nil, err
	}
	migrations := make([]*goose.Migration, len(names))
	for i, name := range names {
		if migrations[i], err = d.migration(schema.Files, name); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	table := "schema_" + schema.Name
	if d.dialect == MySQL {
		// Goose creates its table and its first row in two steps, and cannot go on from between them.
		_, err := pool.ExecContext(ctx, "INSERT INTO "+table+" (version_id, is_applied) "+
			"SELECT 0, TRUE FROM DUAL WHERE NOT EXISTS (SELECT 1 FROM "+table+")")
		if err != nil && mysqlCode(err) != mysqlNoSuchTable {
			return nil, err
		}
	}
	dialect := map[Dialect]goose.Dialect{
		SQLite: goose.DialectSQLite3, Postgres: goose.DialectPostgres, MySQL: goose.DialectMySQL,
	}[d.dialect]
	return goose.NewProvider(dialect, pool, nil,
		goose.WithGoMigrations(migrations...), goose.WithTableName(table), goose.WithDisableGlobalRegistry(true))
}

func (d *DB) migration(files fs.FS, name string) (*goose.Migration, error) {
	version, err := goose.NumericComponent(name)
	if err != nil {
		return nil, err
	}
	return goose.NewGoMigration(version, &goose.GoFunc{RunTx: func(ctx context.Context, tx *sql.Tx) error {
		script, err := fs.ReadFile(files, name)
		if err != nil {
			return err
		}
		statements, err := d.dialect.statements(string(script))
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		for _, statement := range statements {
			if _, err := tx.ExecContext(ctx, statement); err != nil && !doneBeforeACrash(err) {
				return err
			}
		}
		return nil
	}}, nil), nil
}

func doneBeforeACrash(err error) bool {
	code := mysqlCode(err)
	return code == mysqlTableExists || code == mysqlColumnExists || code == mysqlIndexExists
}

// lockForMigration returns connections that may change the schema. Each lock dies with its holder.
func (d *DB) lockForMigration(ctx context.Context) (pool *sql.DB, unlock func(), err error) {
	if d.dialect == SQLite {
		return d.writer.lockForMigration(ctx)
	}
	// The lock lives in a transaction, so that a pooler keeps it on one server connection.
	holder, err := d.beginToHoldLock(ctx)
	if err != nil {
		return nil, nil, err
	}
	take := "SELECT 1 FROM pg_advisory_xact_lock(hashtext('pabal migration ' || current_schema()))"
	if d.dialect == MySQL {
		take = "SELECT GET_LOCK(CONCAT('pabal ', MD5(DATABASE())), -1)"
	}
	unlock = func() {
		if d.dialect == MySQL {
			_, _ = holder.Exec("DO RELEASE_ALL_LOCKS()")
		}
		_ = holder.Rollback()
	}
	var taken int // a lock that was not granted is NULL, which fails the scan
	if err := holder.QueryRowContext(ctx, take).Scan(&taken); err != nil {
		unlock()
		return nil, nil, err
	}
	return d.pool, unlock, nil
}

// beginToHoldLock returns a transaction that outlives ctx, although the wait for a connection does not.
func (d *DB) beginToHoldLock(ctx context.Context) (holder *sql.Tx, err error) {
	err = d.connected(ctx, func() error {
		holder, err = d.pool.BeginTx(context.WithoutCancel(ctx), nil)
		return err
	})
	return holder, err
}

func (w *sqliteWriter) lockForMigration(ctx context.Context) (*sql.DB, func(), error) {
	lock := flock.New(w.path + "-lock")
	if _, err := lock.TryLockContext(ctx, 10*time.Millisecond); err != nil {
		return nil, nil, err
	}
	pool, err := openSQLiteFile(w.path, "_pragma=busy_timeout(60000)&_txlock=immediate&"+sqliteDurable)
	if err != nil {
		return nil, nil, errors.Join(err, lock.Close())
	}
	return pool, func() { _, _ = pool.Close(), lock.Close() }, nil
}
