//go:build !linux && !darwin && !freebsd

package doctor

import "errors"

func writableBytes(string) (uint64, error) { return 0, errors.ErrUnsupported }
