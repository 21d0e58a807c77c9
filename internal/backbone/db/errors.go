package db

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"io"
	"net"
	"slices"
	"strings"

	"github.com/go-sql-driver/mysql"
	"github.com/jackc/pgx/v5/pgconn"
	"modernc.org/sqlite"
	sqlitelib "modernc.org/sqlite/lib"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

var (
	// ErrNotFound means that a query for one row found none.
	ErrNotFound = errors.New("not found")
	// ErrUnavailable marks a failure that is the database's and not the work's: it is down,
	// locked, read-only or full. The same work may succeed later.
	ErrUnavailable = errors.New("the database is unavailable")
	// ErrDiskFull comes with ErrUnavailable, where that is the cause.
	ErrDiskFull = errors.New("its disk is full, or refuses writes")
	// ErrBadURL means that the database URL cannot be understood.
	ErrBadURL = errors.New("database.url is not valid")

	errNested = errors.New("the database was used inside a transaction; use the transaction")
)

const (
	mysqlDiskFull       = 1021
	mysqlTableExists    = 1050
	mysqlColumnExists   = 1060
	mysqlIndexExists    = 1061
	mysqlDuplicate      = 1062
	mysqlNoSuchTable    = 1146
	mysqlDeadlock       = 1213
	postgresDiskFull    = "53100"
	postgresDuplicate   = "23505"
	postgresDeadlock    = "40P01"
	postgresUnserialize = "40001"
)

// IsDuplicate reports whether a unique constraint refused a statement.
func IsDuplicate(err error) bool {
	code := sqliteCode(err)
	return code == sqlitelib.SQLITE_CONSTRAINT_UNIQUE || code == sqlitelib.SQLITE_CONSTRAINT_PRIMARYKEY ||
		postgresCode(err) == postgresDuplicate || mysqlCode(err) == mysqlDuplicate
}

// badURLError is ErrBadURL with what is wrong.
type badURLError string

func (e badURLError) Error() string { return ErrBadURL.Error() + ": " + string(e) }
func (e badURLError) Unwrap() error { return ErrBadURL }

func invalid(format string, args ...any) error {
	return apperr.New(apperr.Invalid, apperr.ValidationFailed, format, args...)
}

func isBusy(err error) bool { return sqliteCode(err)&0xff == sqlitelib.SQLITE_BUSY }

func isDeadlock(err error) bool {
	code := postgresCode(err)
	return code == postgresDeadlock || code == postgresUnserialize || mysqlCode(err) == mysqlDeadlock
}

// classify marks a driver's error as ErrUnavailable where it is. Drivers report a cancelled
// call as a broken connection, so the caller's own deadline is looked at first.
func classify(ctx context.Context, err error) error {
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return ctx.Err()
	case isDeadlock(err) || isConnectionLost(err) || isServerTrouble(err) || isReadOnly(err) || isTooManyConnections(err):
		return unavailable(err)
	}
	return err
}

func unavailable(err error) error {
	if errors.Is(err, ErrUnavailable) {
		return err
	}
	return fmt.Errorf("%w: %w", ErrUnavailable, explainFull(err))
}

// explainFull adds ErrDiskFull where it applies. SQLite reports a quota or a file size limit as an I/O error.
func explainFull(err error) error {
	code := sqliteCode(err)
	if code == sqlitelib.SQLITE_FULL || code == sqlitelib.SQLITE_IOERR_WRITE || code == sqlitelib.SQLITE_IOERR_SHMSIZE ||
		code == sqlitelib.SQLITE_IOERR_SHMOPEN || postgresCode(err) == postgresDiskFull || mysqlCode(err) == mysqlDiskFull {
		return fmt.Errorf("%w: %w", ErrDiskFull, err)
	}
	return err
}

func isConnectionLost(err error) bool {
	_, network := errors.AsType[net.Error](err)
	_, connect := errors.AsType[*pgconn.ConnectError](err)
	return network || connect || pgconn.SafeToRetry(err) || slices.ContainsFunc(
		[]error{driver.ErrBadConn, mysql.ErrInvalidConn, pgconn.ErrConnClosed, sql.ErrConnDone, io.EOF, io.ErrUnexpectedEOF},
		func(lost error) bool { return errors.Is(err, lost) })
}

func isTooManyConnections(err error) bool {
	code := mysqlCode(err) // for the server, for each user, or for this account
	return code == 1040 || code == 1203 || code == 1226 || postgresCode(err) == "53300"
}

func isServerTrouble(err error) bool {
	switch sqliteCode(err) & 0xff {
	case sqlitelib.SQLITE_BUSY, sqlitelib.SQLITE_NOMEM, sqlitelib.SQLITE_READONLY, sqlitelib.SQLITE_IOERR,
		sqlitelib.SQLITE_FULL, sqlitelib.SQLITE_CANTOPEN, sqlitelib.SQLITE_PROTOCOL:
		return true
	}
	switch mysqlCode(err) {
	case mysqlDiskFull, 1114, // disk or table full
		1053, 1317, 4031, // shutting down, killed, disconnected when idle
		1205: // lock wait timed out
		return true
	}
	code := postgresCode(err)
	return slices.ContainsFunc([]string{
		"08", "53", "57P", "58", // connection, resources, shutting down, I/O
		"25P03", "55P03", // disconnected when idle, lock wait timed out
	}, func(prefix string) bool { return strings.HasPrefix(code, prefix) })
}

func sqliteCode(err error) int {
	if e, ok := errors.AsType[*sqlite.Error](err); ok {
		return e.Code()
	}
	return 0
}

func postgresCode(err error) string {
	if e, ok := errors.AsType[*pgconn.PgError](err); ok {
		return e.Code
	}
	return ""
}

func mysqlCode(err error) uint16 {
	if e, ok := errors.AsType[*mysql.MySQLError](err); ok {
		return e.Number
	}
	return 0
}
