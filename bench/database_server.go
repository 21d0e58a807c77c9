package main

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"slices"
	"strings"

	mysqldriver "github.com/go-sql-driver/mysql"
	_ "github.com/jackc/pgx/v5/stdlib"
)

// notDurable begins the work of a case whose server does not sync.
const notDurable = "NOT DURABLE, since the server does not sync its commits: "

// syncsCommits asks a server whether a commit waits for the disk.
var syncsCommits = map[engine]string{
	postgres: "SELECT current_setting('fsync')::bool",
	mysql: `SELECT @@innodb_flush_log_at_trx_commit = 1 AND @@innodb_flush_method NOT IN ('nosync', 'littlesync')
		AND (@@sync_binlog = 1 OR NOT @@log_bin)`,
}

func (e engine) need() need { return map[engine]need{postgres: needPostgres, mysql: needMySQL}[e] }

func serverURL(e engine) (*url.URL, error) {
	variable := "PABAL_TEST_" + strings.ToUpper(string(e)) + "_URL"
	address, err := url.Parse(os.Getenv(variable))
	if err != nil || !strings.HasPrefix(address.Scheme, string(e)) {
		return nil, fmt.Errorf("%s must be a %s:// URL", variable, e)
	}
	return address, nil
}

func openServer(e engine, address *url.URL) (*sql.DB, error) {
	if e == postgres {
		return sql.Open("pgx", address.String())
	}
	config, err := mysqldriver.ParseDSN("tcp(" + address.Host + ")" + address.Path + "?" + address.RawQuery)
	if err != nil {
		return nil, err
	}
	config.User = address.User.Username()
	config.Passwd, _ = address.User.Password()
	return sql.Open("mysql", config.FormatDSN())
}

// checkDurable refuses a server that does not sync. With no peer to wrong, it marks that server's cases instead.
func checkDurable(ctx context.Context, cases []benchCase, o options) error {
	for _, e := range []engine{postgres, mysql} {
		uses := func(c benchCase) bool { return c.needs&e.need() != 0 }
		if !slices.ContainsFunc(cases, uses) {
			continue
		}
		switch durable, err := isDurable(ctx, e); {
		case err != nil:
			return err
		case durable:
			continue
		case !o.pabalOnly:
			return fmt.Errorf("the %s server does not sync its commits, so it can serve only with --pabal-only", e)
		}
		for i, c := range cases {
			if uses(c) {
				cases[i].work = notDurable + c.work
			}
		}
	}
	return nil
}

func isDurable(ctx context.Context, e engine) (durable bool, err error) {
	address, err := serverURL(e)
	if err != nil {
		return false, err
	}
	server, err := openServer(e, address)
	if err != nil {
		return false, err
	}
	err = server.QueryRowContext(ctx, syncsCommits[e]).Scan(&durable)
	return durable, errors.Join(err, server.Close())
}
