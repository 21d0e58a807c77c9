package db

import "runtime"

// Together makes the callers that start runs form one set, and serves it once there are that many.
func (g *Group[T]) Together(callers int, start func()) { g.combiner.together(callers, start) }

// Together is the same for a loader.
func (l *Loader[In, Out]) Together(callers int, start func()) { l.combiner.together(callers, start) }

func (c *combiner[T]) together(callers int, start func()) {
	c.mu.Lock()
	c.busy = true
	c.mu.Unlock()
	start()
	for waiting := 0; waiting < callers; runtime.Gosched() {
		c.mu.Lock()
		waiting = len(c.waiting)
		c.mu.Unlock()
	}
	go c.run()
}
