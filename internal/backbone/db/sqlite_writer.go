package db

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"iter"
	"runtime"
	"slices"
	"sync/atomic"
	"time"
)

var errClosed = errors.New("the database is closed")

// sqliteWriter is the group commit: one goroutine runs the waiting transactions one after
// another, each in a savepoint, and commits them with one sync of the disk.
type sqliteWriter struct {
	db       *DB
	path     string
	lockWait time.Duration
	pool     *sql.DB
	conn     preparedConn
	queue    writeQueue
	stopped  chan struct{}

	// lockedAt is when the last transaction got the lock. dataVersion changes when another process commits.
	lockedAt    time.Time
	dataVersion int64

	guard    fileGuard
	pageSize int64

	checkpointing *sql.DB
	checkpoints   *checkpointer
	full          atomic.Bool // see checkDiskSpace
}

type writeRequest struct {
	ctx  context.Context
	work Work
	// alone gives the work a commit of its own, and so no savepoint.
	alone    bool
	bulk     bool
	err      error
	panicked string
	answered chan struct{}
}

const writerPragmas = sqliteDurable + "&_pragma=temp_store(MEMORY)&_pragma=cache_size(-16384)" +
	"&_pragma=wal_autocheckpoint(4096)&_pragma=journal_size_limit(67108864)"

func startSQLiteWriter(ctx context.Context, d *DB, path string, lockWait time.Duration) (*sqliteWriter, error) {
	w := &sqliteWriter{
		db: d, path: path, lockWait: lockWait,
		conn:  preparedConn{queries: map[string]*sql.Stmt{}, writes: map[string]driver.Stmt{}},
		queue: writeQueue{changed: make(chan struct{}, 1)}, stopped: make(chan struct{}),
	}
	if err := w.connect(ctx); err != nil {
		return nil, errors.Join(err, w.disconnect())
	}
	w.checkpoints = startCheckpointer(w)
	go w.run()
	return w, nil
}

func (w *sqliteWriter) connect(ctx context.Context) (err error) {
	if w.guard.header, err = openHeader(w.path); err != nil {
		return err
	}
	if w.pool, err = openSQLiteFile(w.path, writerPragmas); err != nil {
		return err
	}
	err = whileBusy(w.lockWait, func() (err error) {
		w.conn.conn, err = w.pool.Conn(ctx)
		return err
	})
	if err != nil {
		return err
	}
	// From its first read until it closes, a connection in WAL mode holds a shared lock on the
	// file. That is what keeps Copy, Restore and Compact away.
	if err := w.commandWhenFree("SELECT COUNT(*) FROM sqlite_master"); err != nil {
		return err
	}
	if w.pageSize, err = Value[int64](ctx, w.outsideTransaction(), "PRAGMA page_size"); err != nil {
		return err
	}
	if err := w.guard.start(w.path); err != nil {
		return err
	}
	if w.checkpointing, err = w.openGuarded(writerPragmas); err != nil {
		return err
	}
	w.checkpointing.SetMaxOpenConns(1)
	return nil
}

// disconnect closes whatever connect has opened.
func (w *sqliteWriter) disconnect() (err error) {
	if w.checkpointing != nil {
		err = w.checkpointing.Close()
	}
	if w.conn.conn != nil {
		err = errors.Join(err, w.conn.close())
	}
	if w.pool != nil {
		err = errors.Join(err, w.pool.Close())
	}
	if w.guard.header != nil {
		err = errors.Join(err, w.guard.header.close())
	}
	return err
}

func (w *sqliteWriter) commandWhenFree(query string) error {
	return whileBusy(w.lockWait, func() error { return w.conn.command(query) })
}

// outsideTransaction reads on the writer's own connection, between two of its commits.
func (w *sqliteWriter) outsideTransaction() Querier { return w.db.newTx(sqlExecutor{&w.conn}) }

// checkpointConn is a second connection, on which any goroutine may run a checkpoint. They take turns: one that
// overlapped another would fail at once, and find the log half moved, as if a read held it.
func (w *sqliteWriter) checkpointConn() Querier { return w.db.newTx(sqlExecutor{w.checkpointing}) }

func (w *sqliteWriter) close() error {
	if !w.queue.close() {
		return nil
	}
	<-w.stopped
	w.checkpoints.stop()
	return w.disconnect()
}

func (w *sqliteWriter) submit(ctx context.Context, work Work, alone bool) error {
	request := &writeRequest{ctx: ctx, work: work, alone: alone, bulk: isBulk(ctx), answered: make(chan struct{})}
	if err := w.queue.add(request); err != nil {
		return err
	}
	select {
	case <-request.answered:
	case <-ctx.Done():
		if w.queue.withdraw(request) {
			return ctx.Err()
		}
		<-request.answered
	}
	if request.panicked != "" {
		panic(request.panicked)
	}
	return request.err
}

func (w *sqliteWriter) run() {
	defer close(w.stopped)
	for first := w.queue.first(); first != nil; first = w.queue.first() {
		w.serveGroup(first)
		w.queue.noteServed(first, time.Now(), time.Since(w.lockedAt))
	}
}

func (w *sqliteWriter) serveGroup(first *writeRequest) {
	group, err := w.commit(w.take(first))
	// If a deferred write or a constraint failed the commit, each request runs again alone, so only its caller fails.
	retryAlone := err != nil && len(group) > 1 && !errors.Is(err, ErrUnavailable)
	// A request that failed is also answered only now: its error may depend on uncommitted rows of the group.
	for _, request := range group {
		if retryAlone {
			_, err = w.commit(slices.Values([]*writeRequest{request}))
		}
		if err != nil {
			request.err = err
		}
		w.noteDiskFull(request.err)
		close(request.answered)
	}
}

func (w *sqliteWriter) lookForStrangers() {
	version, err := Value[int64](context.Background(), w.outsideTransaction(), "PRAGMA data_version")
	if err != nil { // the work's own statements will meet that too
		return
	}
	if w.dataVersion != 0 && version != w.dataVersion {
		w.queue.noteStranger(time.Now())
	}
	w.dataVersion = version
}

// take yields first and the requests that join its group.
func (w *sqliteWriter) take(first *writeRequest) iter.Seq[*writeRequest] {
	return func(yield func(*writeRequest) bool) {
		if first.bulk {
			w.lookForStrangers()
		}
		begun := time.Now()
		for request := first; request != nil && yield(request); {
			var empty bool
			if request, empty = w.queue.follower(first, begun); empty {
				runtime.Gosched() // the callers who were just answered may be waiting for this very processor
				request, _ = w.queue.follower(first, begun)
			}
		}
	}
}
