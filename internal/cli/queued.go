package cli

import (
	"context"
	"errors"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// errLeftQueued takes the place of a bare interruption once a command has queued its work.
var errLeftQueued = errors.New("interrupted; what was queued is kept, and goes on when a server or this command runs again")

// OrLeftQueued explains, if err is an interruption, that the queued work is kept.
func OrLeftQueued(err error) error {
	if errors.Is(err, context.Canceled) {
		return errLeftQueued
	}
	return err
}

// PollUntil looks at queued work until it is done or look fails. An outage is waited out.
func PollUntil(ctx context.Context, a *app.App, look func() (done bool, err error)) error {
	for {
		if done, err := look(); (done || err != nil) && !errors.Is(err, db.ErrUnavailable) {
			return err
		}
		if !bus.Pause(ctx, a.Config.Bus.PollInterval) {
			return ctx.Err()
		}
	}
}
