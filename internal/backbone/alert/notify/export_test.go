package notify

import "context"

// Step makes the next call that a channel is owed, so that a test decides when time passes.
func (n *Notifier) Step(ctx context.Context, c Channel) (called bool, err error) {
	return n.step(ctx, c)
}
