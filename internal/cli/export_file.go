package cli

import (
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// exportMode keeps an export, which may hold customers' orders, from the machine's other users.
const exportMode fs.FileMode = 0o600

// replaceFile puts the new content in place only once it is whole and on the disk, so a failed export
// leaves the last one as it was. A device, pipe or link is written through.
func replaceFile(path string, write func(io.Writer) error) error {
	if existing, err := os.Lstat(path); err == nil && !existing.Mode().IsRegular() {
		return writeFile(path, os.O_TRUNC, write)
	}
	partial := path + "." + rand.Text()[:8] + ".partial"
	defer func() { _ = os.Remove(partial) }()
	if err := writeFile(partial, os.O_EXCL, write); err != nil {
		return err
	}
	return os.Rename(partial, path)
}

func writeFile(path string, flag int, write func(io.Writer) error) (err error) {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|flag, exportMode)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	if !info.Mode().IsRegular() {
		return write(file)
	}
	// This is for the file that a link leads to. It fails where modes are not ours to set, as on a shared drive.
	_ = file.Chmod(exportMode)
	if err := write(file); err != nil {
		return err
	}
	return file.Sync()
}

// isDatabase reports whether path leads, by any name, to a SQLite database or to a companion
// file of the one that is open.
func isDatabase(path, openURL string) bool {
	target, err := os.Stat(path)
	if err != nil || !target.Mode().IsRegular() {
		return false
	}
	// The open one is not read: closing it again would drop this process's locks on it.
	if open, isFile := db.SQLitePath(openURL); isFile {
		resolved, _ := filepath.EvalSymlinks(open) // SQLite keeps its log beside the real file
		for _, name := range []string{open, open + "-lock", resolved + "-wal", resolved + "-shm"} {
			if own, err := os.Stat(name); err == nil && os.SameFile(own, target) {
				return true
			}
		}
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	const header = "SQLite format 3\x00"
	start, _ := io.ReadAll(io.LimitReader(file, int64(len(header))))
	return string(start) == header
}
