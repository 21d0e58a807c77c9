package db

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"time"
)

// salvageWait is how long the reads under way are given to end.
const salvageWait = 2 * time.Second

// salvage saves what has been committed while the writer can still reach it through its open
// files, and returns what a person should do next.
func (w *sqliteWriter) salvage() (advice string) {
	_, lost := w.guard.database.inPlace()
	if lost == nil && w.emptyLog() {
		return "every commit is safe in " + w.path + ", so restart pabal"
	}
	rescued, err := w.rescueInto(filepath.Dir(w.guard.resolved))
	if err != nil { // the folder may have gone with the file
		rescued, err = w.rescueInto(os.TempDir())
	}
	// The log's commits belong in the moved file, and must not be applied to a file that took its place.
	w.emptyLog()
	const putBackOr = "put the file back, or stop pabal and"
	if err != nil {
		return fmt.Sprintf("no copy of its data could be saved (%v); %s restore a backup", err, putBackOr)
	}
	return fmt.Sprintf("every commit is saved in a copy; %s run `pabal db restore %s`", putBackOr, rescued)
}

// emptyLog moves the log's commits into the database file that was opened, wherever that now is.
func (w *sqliteWriter) emptyLog() (emptied bool) {
	for start := time.Now(); time.Since(start) < salvageWait; time.Sleep(10 * time.Millisecond) {
		outcome, err := checkpoint(context.Background(), w.outsideTransaction(), "TRUNCATE")
		if err != nil || !outcome.busy {
			return err == nil
		}
	}
	return false
}

func (w *sqliteWriter) rescueInto(folder string) (file string, err error) {
	file = filepath.Join(folder, datedName(w.guard.resolved, "rescued", w.db.Now()))
	_, err = writeChecked(context.Background(), file, func(partial string) error {
		_, err := w.conn.conn.ExecContext(context.Background(), "VACUUM INTO ?", partial)
		return err
	}, nil)
	return file, err
}

// datedName names a file that is kept beside a database, such as pabal.db.rescued-20260110T093000.123Z.
func datedName(database, kind string, now time.Time) string {
	return filepath.Base(database) + "." + kind + "-" + now.UTC().Format("20060102T150405.000Z")
}
