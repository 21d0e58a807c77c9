//go:build !linux && !darwin && !freebsd

package disk

import (
	"errors"
	"math"
)

// WritableBytes cannot be known on this system.
func WritableBytes(string) (uint64, error) { return 0, errors.ErrUnsupported }

// MaxFileBytes is unlimited on this system.
func MaxFileBytes() uint64 { return math.MaxUint64 }
