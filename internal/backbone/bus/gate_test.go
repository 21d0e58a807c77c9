package bus_test

import (
	"context"
	"sync"
	"testing"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

// gate holds handlers back until the test lets them go.
type gate struct {
	t       testing.TB
	reached chan struct{}
	opened  chan struct{}
	arrive  func()
	open    func()
}

func newGate(t testing.TB) *gate {
	g := &gate{t: t, reached: make(chan struct{}), opened: make(chan struct{})}
	g.arrive = sync.OnceFunc(func() { close(g.reached) })
	g.open = sync.OnceFunc(func() { close(g.opened) })
	return g
}

// hold is a step that waits for the gate to open, or for ctx or the test to end.
func (g *gate) hold(ctx context.Context, _ note) error {
	g.arrive()
	select {
	case <-g.opened:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	case <-g.t.Context().Done():
		return g.t.Context().Err()
	}
}

func (g *gate) untilReached() {
	g.t.Helper()
	untilClosed(g.t, "a handler is at the gate", g.reached)
}

func untilClosed(t testing.TB, what string, signal <-chan struct{}) {
	t.Helper()
	dbtest.Until(t, what, func() bool {
		select {
		case <-signal:
			return true
		default:
			return false
		}
	})
}
