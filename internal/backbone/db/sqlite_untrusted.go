package db

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// RefuseUntrusted runs before a SQLite file is opened or created. It refuses a file that SQLite would silently
// misread, and a missing one that has left traces: an empty database must not take its place.
func RefuseUntrusted(path string) error {
	resolved, _ := realPath(path) // opening reports a path that leads nowhere
	if _, err := os.Lstat(resolved + overwrittenSuffix); err == nil {
		return fmt.Errorf("%w, so %s cannot be trusted; run `pabal db restore BACKUP`, or to use it as it is, delete %s",
			ErrOverwritten, path, resolved+overwrittenSuffix)
	}
	if err := refuseIfRescued(path, resolved); err != nil {
		return err
	}
	return refuseStrayLog(path, resolved)
}

func refuseIfRescued(path, resolved string) error {
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	folder, prefix := filepath.Dir(resolved), filepath.Base(resolved)+".rescued-"
	files, _ := os.ReadDir(folder)                // opening reports a folder that cannot be read
	for _, file := range slices.Backward(files) { // the names end in their time, so the newest comes first
		if strings.HasPrefix(file.Name(), prefix) && !strings.HasSuffix(file.Name(), ".partial") {
			return fmt.Errorf("%w: %s went missing while it was in use; put it back, or run `pabal db restore %s`; "+
				"to start afresh, move that copy away", ErrFileLost, path, filepath.Join(folder, file.Name()))
		}
	}
	return nil
}

// refuseStrayLog finds the log of a killed process whose database has since been moved away or
// replaced. SQLite would delete that log with its commits, or apply it to the wrong file.
func refuseStrayLog(path, resolved string) error {
	// The log is looked at first: a process that is creating the database puts it in WAL mode before it has one.
	if log, err := os.Stat(resolved + "-wal"); err == nil && log.Size() > 0 && !mayOwnLog(path) {
		return fmt.Errorf("%s-wal holds commits of a database that is no longer at %s; put that file back, "+
			"or run `pabal db restore BACKUP`, or to do without them, delete the -wal file", resolved, path)
	}
	return nil
}

// mayOwnLog reports whether the file is in WAL mode. An unreadable file counts too: opening it then says why.
func mayOwnLog(path string) bool {
	reader, err := openHeader(path)
	if err != nil {
		return !errors.Is(err, fs.ErrNotExist)
	}
	header, err := reader.read()
	return errors.Join(err, reader.close()) != nil || header.inWALMode
}
