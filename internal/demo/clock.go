package cli

import (
	"sync/atomic"
	"time"
)

// demoClock is the time of day, but can skip ahead, so that --once need not sit out a payment window.
type demoClock struct{ skipped atomic.Int64 }

func (c *demoClock) now() time.Time { return time.Now().Add(time.Duration(c.skipped.Load())) }

func (c *demoClock) skip(ahead time.Duration) { c.skipped.Add(int64(ahead)) }
