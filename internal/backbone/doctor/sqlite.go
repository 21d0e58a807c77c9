package doctor

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/disk"
)

const (
	mebibyte = 1 << 20
	// fullBelow is what SQLite's log alone may grow to.
	fullBelow = 64 * mebibyte
	lowBelow  = 1024 * mebibyte
)

// Folder checks the folder of a SQLite file, where its log and lock are made too.
func Folder(file string) Result {
	if resolved, err := filepath.EvalSymlinks(file); err == nil {
		file = resolved
	}
	folder, err := filepath.Abs(filepath.Dir(file))
	if err == nil {
		_, err = os.ReadDir(folder)
	}
	if err != nil {
		return Fail("create the folder for this user, or set database.url", err)
	}
	free, err := disk.WritableBytes(folder)
	switch {
	case errors.Is(err, errors.ErrUnsupported):
		return Pass("%s exists; its free space is not measured on this system", folder)
	case err != nil:
		return Fail("let this user write to the folder, or set database.url",
			fmt.Errorf("cannot write in %s: %w", folder, err))
	}
	return judgeSpace(folder, free)
}

func judgeSpace(folder string, free uint64) Result {
	const fix = "free some space, or shorten the setting retention"
	switch {
	case free < fullBelow:
		return Fail(fix, fmt.Errorf("%s has only %d MiB free", folder, free/mebibyte))
	case free < lowBelow:
		return Warn(fix, "%s has only %d MiB free", folder, free/mebibyte)
	}
	return Pass("%s is writable, with %d GiB free", folder, free/mebibyte/1024)
}

// FileMode checks that a SQLite file, and the write-ahead log that holds its latest rows, are their owner's alone.
func FileMode(file string) Result {
	file, err := filepath.EvalSymlinks(file)
	if err != nil || runtime.GOOS == "windows" {
		return Result{} // the check of the database reports a missing file
	}
	var open []string
	for _, name := range []string{file, file + "-wal", file + "-shm"} {
		switch info, err := os.Stat(name); {
		case errors.Is(err, fs.ErrNotExist):
		case err != nil:
			return Fail("let this user read the database's folder", err)
		case info.Mode().Perm()&0o066 != 0:
			open = append(open, name)
		}
	}
	if len(open) > 0 {
		return Warn("chmod 600 "+strings.Join(open, " "),
			"other users of this machine can read or change the database, "+
				"with its customers and any secret that signs their tokens")
	}
	return Pass("only its owner can read %s", file)
}

// Log reports a read that keeps SQLite's write-ahead log from starting over.
func Log(ctx context.Context, d *db.DB) Result {
	if d.Dialect() != db.SQLite {
		return Result{}
	}
	log, err := d.InspectLog(ctx)
	switch {
	case err != nil:
		return Fail(FixUnreadable, err)
	case log.Held():
		return Warn("end that read: look for a sqlite3 shell, a database browser or a stuck export; "+
			"never delete the -wal file",
			"a program holds a read open, so the log has grown to %d MiB and keeps growing", log.Bytes/mebibyte)
	}
	return Pass("%d MiB, and no open read is making it grow", log.Bytes/mebibyte)
}

// worthCompacting is the least free space that deserves stopping a server.
const worthCompacting = 16 * mebibyte

// Space reports a SQLite file that is mostly free space.
func Space(ctx context.Context, d *db.DB) Result {
	if d.Dialect() != db.SQLite {
		return Result{}
	}
	space, err := d.Space(ctx)
	switch {
	case err != nil:
		return Fail(FixUnreadable, err)
	case space.FreeBytes >= max(worthCompacting, space.Bytes/2):
		return Warn("to return it to the disk, stop the server and run `pabal db compact`",
			"%d MiB of the file's %d MiB is free space", space.FreeBytes/mebibyte, space.Bytes/mebibyte)
	}
	return Pass("the file has %d MiB, of which %d MiB is free", space.Bytes/mebibyte, space.FreeBytes/mebibyte)
}
