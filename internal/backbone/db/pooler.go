package db

import (
	"context"
	"database/sql/driver"
	"errors"
	"fmt"
	"strconv"
	"sync/atomic"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
)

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
