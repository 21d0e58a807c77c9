package db

import (
	"cmp"
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"net"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/go-sql-driver/mysql"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
)

const connectTimeout = 10 * time.Second

// badServerURL leaves out the parser's own error, which may quote the password.
func badServerURL(dialect Dialect) error {
	return badURLError("write " + string(dialect) + "://USER:PASSWORD@HOST:PORT/DATABASE, " +
		"percent-encode any special character in the password and any other @, and check the options after the ?")
}

// misreadsPassword reports whether part of the password would be taken for the host, the
// database or an option, all of which errors quote. An unescaped /, ? or # in it does that.
func misreadsPassword(rawURL string) bool {
	_, rest, _ := strings.Cut(rawURL, ":")
	rest, hasHost := strings.CutPrefix(rest, "//")
	hostEnd := strings.IndexAny(rest, "/?#")
	return !hasHost || hostEnd >= 0 && strings.Contains(rest[hostEnd:], "@")
}

func openPostgres(rawURL string) (*sql.DB, error) {
	config, err := pgx.ParseConfig(rawURL)
	if err != nil || misreadsPassword(rawURL) {
		return nil, badServerURL(Postgres)
	}
	config.ConnectTimeout = cmp.Or(config.ConnectTimeout, connectTimeout)
	// Of several hosts, the first that answers may be a standby.
	if config.ValidateConnect == nil && slices.ContainsFunc(config.Fallbacks, func(other *pgconn.FallbackConfig) bool {
		return other.Host != config.Host || other.Port != config.Port
	}) {
		config.ValidateConnect = pgconn.ValidateConnectTargetSessionAttrsReadWrite
	}
	if strings.Contains(rawURL, "default_query_exec_mode=") { // the operator has chosen
		return stdlib.OpenDB(*config), nil
	}
	return sql.OpenDB(newPoolerAware(*config)), nil
}

func openMySQL(rawURL string) (*sql.DB, error) {
	parsed, err := url.Parse(rawURL)
	if err != nil || len(parsed.Path) < 2 || misreadsPassword(rawURL) {
		return nil, badServerURL(MySQL)
	}
	address := net.JoinHostPort(parsed.Hostname(), cmp.Or(parsed.Port(), "3306"))
	config, err := mysql.ParseDSN("tcp(" + address + ")/?" + parsed.Query().Encode())
	if err != nil {
		return nil, badServerURL(MySQL)
	}
	config.User = parsed.User.Username()
	config.Passwd, _ = parsed.User.Password()
	config.DBName = strings.TrimPrefix(parsed.Path, "/")
	config.Timeout = cmp.Or(config.Timeout, connectTimeout)
	config.ParseTime, config.Loc = true, time.UTC
	config.ClientFoundRows = true   // count matched rows, as the other databases do
	config.InterpolateParams = true // one round trip a statement, not three
	config.MultiStatements = true   // see mysqlPipeline
	config.Logger = &mysql.NopLogger{}
	if config.Params == nil {
		config.Params = map[string]string{}
	}
	// REPEATABLE READ would lock the gaps in the queue's index and stall its publishers.
	config.Params["transaction_isolation"] = "'READ-COMMITTED'"
	config.Params["sql_mode"] = "'TRADITIONAL,ONLY_FULL_GROUP_BY'"
	if err := config.Apply(mysql.Charset("utf8mb4", "utf8mb4_0900_bin")); err != nil {
		return nil, err
	}
	connector, err := mysql.NewConnector(config)
	if err != nil {
		return nil, badURLError(err.Error())
	}
	return sql.OpenDB(connector), nil
}

// poolerAware connects to PostgreSQL with named prepared statements, unless it finds a pooler
// such as PgBouncer in between: there the next transaction may get a session that lacks them.
type poolerAware struct {
	driver.Connector
	unnamed driver.Connector
	pooled  atomic.Bool
}

func newPoolerAware(config pgx.ConnConfig) *poolerAware {
	unnamed := config
	unnamed.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe
	return &poolerAware{Connector: stdlib.GetConnector(config), unnamed: stdlib.GetConnector(unnamed)}
}

func (c *poolerAware) Connect(ctx context.Context) (driver.Conn, error) {
	if !c.pooled.Load() {
		conn, err := c.Connector.Connect(ctx)
		if err != nil {
			return nil, err
		}
		pooled, err := isPooled(ctx, conn.(*stdlib.Conn).Conn().PgConn())
		if err != nil {
			return nil, errors.Join(fmt.Errorf("look for a pooler: %w", err), conn.Close())
		}
		if !pooled {
			return conn, nil
		}
		c.pooled.Store(true)
		_ = conn.Close() // it was never used
	}
	return c.unnamed.Connect(ctx)
}

// isPooled compares the server's process id with the one announced at login, which a pooler has to make up.
func isPooled(ctx context.Context, conn *pgconn.PgConn) (bool, error) {
	ctx, cancel := context.WithTimeout(ctx, connectTimeout)
	defer cancel()
	result := conn.ExecParams(ctx, "SELECT pg_backend_pid()", nil, nil, nil, nil).Read()
	if result.Err != nil {
		return false, result.Err
	}
	return len(result.Rows) != 1 || string(result.Rows[0][0]) != strconv.FormatUint(uint64(conn.PID()), 10), nil
}
