package e2e

import "syscall"

// A test binary that times out or is killed runs no cleanups, and would leave its servers behind.
func init() { childAttributes = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL} }
