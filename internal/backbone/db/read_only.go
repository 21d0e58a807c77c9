package db

import (
	"context"
	"errors"
)

// errReadOnly is what Ping finds on a standby, or on a server that has been set read-only.
var errReadOnly = errors.New("it is read-only, as a standby is")

func isReadOnly(err error) bool {
	switch mysqlCode(err) {
	case 1290, 1792, 1836: // by an option of the server, by the transaction's mode, by InnoDB's
		return true
	}
	return postgresCode(err) == "25006" || errors.Is(err, errReadOnly)
}

// requireWritable asks the server whether it is read-only, because an empty transaction commits on a standby
// too. On SQLite it is enough that the transaction began, which takes the write lock.
func requireWritable(ctx context.Context, tx *Tx) error {
	query, isServer := map[Dialect]string{
		Postgres: "SELECT current_setting('transaction_read_only') = 'on'",
		MySQL:    "SELECT @@read_only OR @@transaction_read_only",
	}[tx.Dialect()]
	if !isServer {
		return nil
	}
	readOnly, err := Value[bool](ctx, tx, query)
	if readOnly {
		return unavailable(errReadOnly)
	}
	return err
}

// writeOnPrimary survives a failover. A connection to a standby stays there when the host name points to the
// primary again. So after a read-only error, that connection and the idle ones are closed, and the
// transaction, which has stored nothing, runs once more on a new one.
func (d *DB) writeOnPrimary(ctx context.Context, work Work) error {
	err := d.writeOnServer(ctx, work)
	if !isReadOnly(err) {
		return err
	}
	d.size.dropIdle(d.pool)
	return d.writeOnServer(ctx, work)
}
