//go:build linux || darwin || freebsd

package disk

import (
	"math"
	"syscall"
)

// WritableBytes says how much this user could write in a folder, without writing.
func WritableBytes(folder string) (uint64, error) {
	const mayWrite = 2 // W_OK
	if err := syscall.Access(folder, mayWrite); err != nil {
		return 0, err
	}
	var disk syscall.Statfs_t
	err := syscall.Statfs(folder, &disk)
	return uint64(max(disk.Bavail, 0)) * uint64(disk.Bsize), err //nolint:unconvert // the fields' types differ by system
}

// MaxFileBytes is the size to which this process may grow a file.
func MaxFileBytes() uint64 {
	var limit syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit) != nil {
		return math.MaxUint64
	}
	return uint64(limit.Cur) //nolint:unconvert // the field's type differs by system
}
