package main

import (
	"context"
	"crypto/rand"
	"database/sql"
	"strings"

	"github.com/jackc/pgx/v5/pgxpool"
	_ "modernc.org/sqlite"
)

type engine string

const (
	sqlite   engine = "sqlite"
	postgres engine = "postgres"
	mysql    engine = "mysql"

	// connections is every contender's pool on PostgreSQL: one for each producer, and as many for handlers.
	connections = 2 * producers

	// peerPragmas are the durability and the tuning of Pabal's own writer.
	peerPragmas = "?_txlock=immediate&_pragma=busy_timeout(60000)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=fullfsync(1)" +
		"&_pragma=temp_store(MEMORY)&_pragma=cache_size(-16384)&_pragma=wal_autocheckpoint(4096)"
)

// database is one trial's database, with the harness's own connection to it.
type database struct {
	*sql.DB
	engine engine
	// address is a file's path or a server's URL.
	address string
}

func (d database) pabalURL() string {
	if d.engine == sqlite {
		return "sqlite:" + d.address
	}
	return d.address
}

func (t *trial) newDatabase(ctx context.Context, e engine) (database, error) {
	if e == sqlite {
		return t.sqliteFile(t.path("bench.db"))
	}
	address, err := serverURL(e)
	if err != nil {
		return database{}, err
	}
	server, err := openServer(e, address)
	if err != nil {
		return database{}, err
	}
	t.atEnd(server.Close)
	name := "bench_" + strings.ToLower(rand.Text())
	if _, err := server.ExecContext(ctx, "CREATE DATABASE "+name); err != nil {
		return database{}, err
	}
	drop := "DROP DATABASE " + name
	t.atEnd(func() error {
		_, err := server.Exec(drop)
		return err
	})
	if e == postgres {
		drop += " WITH (FORCE)"
		if _, err := server.ExecContext(ctx, "ALTER DATABASE "+name+" SET synchronous_commit = on"); err != nil {
			return database{}, err
		}
	}
	address.Path = "/" + name
	pool, err := openServer(e, address)
	if err == nil {
		t.atEnd(pool.Close)
	}
	return database{pool, e, address.String()}, err
}

// storedBytes is the size of the pages that a SQLite database has in use, indexes included. It is 0 on a server.
func (d database) storedBytes(ctx context.Context) (bytes float64, err error) {
	if d.engine == sqlite {
		err = d.QueryRowContext(ctx, `SELECT (page_count - freelist_count) * page_size
			FROM pragma_page_count, pragma_freelist_count, pragma_page_size`).Scan(&bytes)
	}
	return bytes, err
}

// sqliteFile touches the file only at the first query.
func (t *trial) sqliteFile(path string) (database, error) {
	pool, err := t.connect("sqlite", path+"?_pragma=busy_timeout(60000)")
	return database{pool, sqlite, path}, err
}

func (t *trial) connect(driver, source string) (*sql.DB, error) {
	pool, err := sql.Open(driver, source)
	if err == nil {
		t.atEnd(pool.Close)
	}
	return pool, err
}

// peerSQLite has one connection, so that writers queue in Go and none sleeps on SQLite's lock.
func (t *trial) peerSQLite(d database) (*sql.DB, error) {
	pool, err := t.connect("sqlite", d.address+peerPragmas)
	if err != nil {
		return nil, err
	}
	pool.SetMaxOpenConns(1)
	return pool, nil
}

func (t *trial) peerPostgres(ctx context.Context, d database) (*pgxpool.Pool, error) {
	config, err := pgxpool.ParseConfig(d.address)
	if err != nil {
		return nil, err
	}
	config.MaxConns = connections
	pool, err := pgxpool.NewWithConfig(ctx, config)
	if err == nil {
		t.atEnd(func() error { pool.Close(); return nil })
	}
	return pool, err
}

// analyse gives PostgreSQL's planner the statistics that autovacuum would have gathered on a server in use.
func (d database) analyse(ctx context.Context) error {
	if d.engine != postgres {
		return nil
	}
	_, err := d.ExecContext(ctx, "ANALYZE")
	return err
}
