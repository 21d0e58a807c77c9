package kafkatest

import "syscall"

// A test binary that times out runs no clean-up, and would leave its brokers behind.
func init() { childAttributes = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL} }
