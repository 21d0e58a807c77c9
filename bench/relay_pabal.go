package main

import (
	"context"
	"sync"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

const relayTopic bus.Topic[message] = "relayed"

// pabalBus is the product's bus with the product's default settings.
type pabalBus struct {
	*bus.Bus
	db *db.DB
}

func openBus(ctx context.Context, t *trial, d database) (pabalBus, error) {
	c := app.DefaultConfig()
	if d.engine == postgres {
		c.MaxConnections = connections
	}
	store, err := db.Open(ctx, d.pabalURL(), db.Options{MaxConnections: c.MaxConnections})
	if err != nil {
		return pabalBus{}, err
	}
	t.atEnd(store.Close)
	_, err = store.Migrate(ctx, alert.Schema(), bus.Schema())
	c.Bus.Drain, c.Bus.Log = c.ShutdownTimeout, errorLog
	return pabalBus{db: store, Bus: bus.New(store, c.Bus)}, err
}

// start delivers until stop is called or the trial ends.
func (b pabalBus) start(ctx context.Context, t *trial) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	running.Go(func() { b.Run(ctx, b.Subscriptions()) })
	stop = func() {
		cancel()
		running.Wait()
	}
	t.atEnd(func() error { stop(); return nil })
	return stop
}

func storeHandled(ctx context.Context, tx *db.Tx, m message) error {
	return tx.Exec(ctx, "INSERT INTO handled (n, body) VALUES (?, ?)", m.N, m.Body)
}

func openPabal(ctx context.Context, t *trial, d database, onHandle func()) (send, error) {
	b, err := openBus(ctx, t, d)
	if err != nil {
		return nil, err
	}
	relayTopic.Handle(b.Bus, bus.Subscription{Name: "relay"}, func(ctx context.Context, tx *db.Tx, m message) error {
		onHandle()
		return storeHandled(ctx, tx, m)
	})
	if err := b.Register(ctx); err != nil {
		return nil, err
	}
	b.start(ctx, t)
	return func(ctx context.Context, m message) error {
		return b.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
			if err := tx.Exec(ctx, "INSERT INTO produced (n, body) VALUES (?, ?)", m.N, m.Body); err != nil {
				return err
			}
			return relayTopic.Publish(ctx, b.Bus, tx, m, bus.Meta{})
		})
	}, nil
}
