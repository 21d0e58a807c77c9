package db

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// backupDestination returns the real path of file, if a backup of the live database may go there.
func backupDestination(live, file string) (string, error) {
	destination, err := realPath(file)
	if errors.Is(err, fs.ErrNotExist) {
		return "", invalid("the folder of %s does not exist; create it first", file)
	}
	if err != nil {
		return "", fmt.Errorf("cannot write %s: %w", file, err)
	}
	if belongsTo(live, destination) {
		return "", invalid("%s belongs to the live database, which the backup would destroy; name another file", file)
	}
	// SQLite would apply that log to the new file.
	for _, log := range []string{destination + "-wal", destination + "-journal"} {
		if _, err := os.Lstat(log); err == nil {
			return "", invalid("%s is a database in use, or was not closed: %s lies beside it; name another file",
				file, filepath.Base(log))
		}
	}
	existing, err := os.Stat(destination)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return destination, nil
	case err != nil:
		return "", err
	case !existing.Mode().IsRegular():
		return "", invalid("%s is a folder or a device; name a file", file)
	case existing.Size() == 0:
		return destination, nil
	}
	isBackup, err := hasSQLiteHeader(destination)
	if err == nil && !isBackup {
		err = invalid("%s exists and is not an earlier backup; remove it, or name another file", file)
	}
	return destination, err
}

// belongsTo reports whether a real path is the database or one of its side files, present or not.
// It opens none of them: closing one would drop this process's locks on it.
func belongsTo(database, path string) bool {
	resolved, _ := realPath(database) // SQLite keeps its log beside the real file
	for _, suffix := range []string{"", "-wal", "-shm", "-journal", "-lock"} {
		for _, name := range []string{database + suffix, resolved + suffix} {
			if own, _ := realPath(name); own == path || sameFile(name, path) {
				return true
			}
		}
	}
	return false
}

func sameFile(a, b string) bool {
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	return errFirst == nil && errSecond == nil && os.SameFile(first, second)
}

func hasSQLiteHeader(path string) (bool, error) {
	file, err := os.Open(path)
	if err != nil {
		return false, err
	}
	defer file.Close()
	start, err := io.ReadAll(io.LimitReader(file, int64(len(sqliteMagic))))
	return string(start) == sqliteMagic, err
}

// realPath returns an absolute path without links. The file need not exist, but its folder must.
func realPath(path string) (string, error) {
	// Not filepath.Abs or Join, which would drop a .. before the link in front of it is followed.
	if !filepath.IsAbs(path) {
		current, err := os.Getwd()
		if err != nil {
			return "", err
		}
		path = current + string(filepath.Separator) + path
	}
	resolved, err := filepath.EvalSymlinks(path)
	if !errors.Is(err, fs.ErrNotExist) {
		return resolved, err
	}
	folder, name := filepath.Split(path)
	if link, err := os.Readlink(path); err == nil {
		if !filepath.IsAbs(link) {
			link = folder + link
		}
		return realPath(link)
	}
	folder, err = filepath.EvalSymlinks(folder)
	return filepath.Join(folder, name), err
}
