//go:build unix

package db

import (
	"os"
	"syscall"
)

// indexInUse reports whether another process has the -shm file open. That finds a server whose
// database file has been deleted or replaced, which the lock on that file does not.
func indexInUse(database string) bool {
	// Each connection holds a shared lock on this byte (sqlite.org/walformat.html).
	const inUseByte = 128
	index, err := os.Open(database + "-shm")
	if err != nil {
		return false
	}
	defer index.Close()
	lock := syscall.Flock_t{Type: syscall.F_WRLCK, Start: inUseByte, Len: 1}
	return syscall.FcntlFlock(index.Fd(), syscall.F_GETLK, &lock) == nil && lock.Type != syscall.F_UNLCK
}
