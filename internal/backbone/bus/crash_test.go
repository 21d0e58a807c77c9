package bus_test

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/fetch"
)

const (
	victimPoint    = "PABAL_TEST_VICTIM_POINT"
	victimDatabase = "PABAL_TEST_VICTIM_DATABASE"
	victimOutside  = "PABAL_TEST_VICTIM_OUTSIDE"
)

// TestMain lets the test binary stand in for a server that is about to be killed.
func TestMain(m *testing.M) {
	if point := os.Getenv(victimPoint); point != "" {
		fmt.Println(runVictim(point))
		os.Exit(1)
	}
	os.Exit(m.Run())
}

// chain is a business write that publishes a note, a handler that echoes it, and a call that
// tells the outside of the echo. Each link stores an effect, and passes the points in between.
type chain struct {
	bus     *bus.Bus
	outside string
	pass    func(point string)
}

func (c chain) link(name string, e note, next bus.Topic[note]) db.Work {
	// Batches are flushed in order, so by this one's turn all else is written.
	last := db.NewBatch(func(context.Context, *db.Tx, []note) error {
		c.pass("before the commit of the " + name)
		return nil
	})
	return func(ctx context.Context, tx *db.Tx) error {
		tx.AfterCommit(func() { c.pass("after the commit of the " + name) })
		err := errors.Join(effect(name, e)(ctx, tx), next.Publish(ctx, c.bus, tx, e, bus.Meta{Key: "k"}))
		c.pass("inside the " + name)
		last.Add(tx, e)
		return err
	}
}

func (c chain) subscribe() {
	notes.Handle(c.bus, bus.Subscription{Name: "handler", Ordered: true}, func(ctx context.Context, tx *db.Tx, e note) error {
		return c.link("handler", e, echoes)(ctx, tx)
	})
	echoes.HandleCall(c.bus, bus.Subscription{Name: "caller", Ordered: true}, func(ctx context.Context, lease *bus.Lease, e note) (db.Work, error) {
		client := fetch.New(fetch.Options{Timeout: time.Minute})
		defer client.Close()
		c.pass("before the call")
		_, err := client.Get(ctx, c.outside, http.Header{"Idempotency-Key": {lease.EventID()}})
		c.pass("after the call")
		return c.link("work", e, "done"), err
	})
}

func runVictim(fatal string) error {
	ctx := context.Background()
	d, err := db.Open(ctx, os.Getenv(victimDatabase), db.Options{Now: dbtest.NewClock(epoch).Now})
	if err != nil {
		return err
	}
	// The test holds the other end of stdin, so this process cannot outlive it.
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin)
		os.Exit(1)
	}()
	b := bus.New(d, bus.Options{
		Lease: time.Minute, PollInterval: 10 * time.Millisecond, BatchSize: 1, HandlerTimeout: time.Hour, Log: slog.Default(),
	})
	c := chain{bus: b, outside: os.Getenv(victimOutside), pass: func(point string) {
		if point == fatal {
			fmt.Println(point)
			select {}
		}
	}}
	c.subscribe()
	if err := errors.Join(b.Register(ctx), d.Write(ctx, c.link("publisher", note{N: 1}, notes))); err != nil {
		return err
	}
	running := b.Subscriptions()
	if strings.HasSuffix(fatal, "handler") {
		running = []string{"handler"} // or the caller could run past the point before the kill
	}
	b.Run(ctx, running)
	return nil
}

func killAt(t *testing.T, point, databaseURL, outsideURL string) {
	binary, err := os.Executable()
	require.NoError(t, err)
	limited, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	victim := exec.CommandContext(limited, binary)
	victim.Env = append(os.Environ(), victimPoint+"="+point, victimDatabase+"="+databaseURL, victimOutside+"="+outsideURL)
	victim.Stderr = t.Output()
	_, err = victim.StdinPipe()
	require.NoError(t, err)
	stdout, err := victim.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, victim.Start())

	reached, _ := bufio.NewReader(stdout).ReadString('\n')
	assert.NoError(t, victim.Process.Kill())
	assert.Error(t, victim.Wait())
	require.Equal(t, point+"\n", reached)
}

func TestG8AProcessKilledAtAnyBoundaryLosesAndRepeatsNoEffect(t *testing.T) {
	t.Parallel()
	for _, crash := range []struct {
		point         string
		calls, deaths int
	}{
		{"before the commit of the publisher", 0, 0},
		{"after the commit of the publisher", 1, 0},
		{"inside the handler", 1, 0},
		{"before the commit of the handler", 1, 0},
		{"after the commit of the handler", 1, 0},
		{"before the call", 1, 1},
		{"after the call", 2, 1},
		{"inside the work", 2, 1},
		{"before the commit of the work", 2, 1},
		{"after the commit of the work", 1, 0},
	} {
		t.Run(crash.point, func(t *testing.T) {
			eachWorld(t, func(t *testing.T, w *world) {
				server := newOutside(t, "Idempotency-Key")
				killAt(t, crash.point, w.url, server.url)

				chain{bus: w.Bus, outside: server.url, pass: func(string) {}}.subscribe()
				w.clock.Advance(time.Minute)
				w.run()
				w.drain()

				effects, events := []string{"publisher", "handler", "work"}, []string{"notes", "echoes", "done"}
				if crash.calls == 0 {
					effects, events = []string{}, []string{}
				}
				assert.Equal(t, effects, values[string](w.process, "SELECT subscription FROM effects ORDER BY id"))
				assert.ElementsMatch(t, events, values[string](w.process, "SELECT topic FROM bus_events"))
				assert.Equal(t, crash.deaths, w.count("bus_attempts WHERE outcome <> 'SUCCESS'"))
				require.Len(t, server.seen, crash.calls)
				for range crash.calls {
					assert.Equal(t, 1, w.count("bus_events WHERE topic = 'echoes' AND event_id = ?", <-server.seen))
				}
			})
		})
	}
}
