//go:build linux || darwin || freebsd

package doctor

import "syscall"

// writableBytes says how much this user could write in a folder, without writing.
func writableBytes(folder string) (uint64, error) {
	const mayWrite = 2 // W_OK
	if err := syscall.Access(folder, mayWrite); err != nil {
		return 0, err
	}
	var disk syscall.Statfs_t
	err := syscall.Statfs(folder, &disk)
	return uint64(max(disk.Bavail, 0)) * uint64(disk.Bsize), err //nolint:unconvert // the fields' types differ by system
}
