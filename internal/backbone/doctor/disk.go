package doctor

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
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
	free, err := writableBytes(folder)
	switch {
	case errors.Is(err, errors.ErrUnsupported):
		return Pass("%s exists; its free space is not measured on this system", folder)
	case err != nil:
		return Fail("let this user write to the folder, or set database.url", fmt.Errorf("cannot write in %s: %w", folder, err))
	}
	return judgeSpace(folder, free)
}

func judgeSpace(folder string, free uint64) Result {
	const mend = "free some space, or shorten the setting retention"
	switch {
	case free < fullBelow:
		return Fail(mend, fmt.Errorf("%s has only %d MiB free", folder, free/mebibyte))
	case free < lowBelow:
		return Warn(mend, "%s has only %d MiB free", folder, free/mebibyte)
	}
	return Pass("%s is writable, with %d GiB free", folder, free/mebibyte/1024)
}
