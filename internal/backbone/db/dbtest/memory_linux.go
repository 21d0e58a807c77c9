package dbtest

import "syscall"

// memoryFolder returns a folder that is held in memory and has room for every test, or "".
func memoryFolder() string {
	var space syscall.Statfs_t
	if syscall.Statfs("/dev/shm", &space) != nil || space.Bavail*uint64(space.Bsize) < 2<<30 {
		return ""
	}
	return "/dev/shm"
}
