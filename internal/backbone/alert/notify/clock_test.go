package notify_test

import (
	"log/slog"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/alert/notify"
	"github.com/pabal-dev/pabal/internal/backbone/clock"
)

func TestAlertsAreSentAfterAClockThatRanAheadIsPutRight(t *testing.T) {
	t.Parallel()
	w := onSQLite(t)
	p := w.start()
	w.raise("before", alert.High)
	p.after(0)

	w.clock.Advance(-24 * time.Hour)
	require.NoError(t, clock.NewWatcher(w.db, slog.New(slog.DiscardHandler), notify.ClockRepairs(15*time.Minute)).Step(t.Context()))
	w.raise("brief", alert.High)
	w.resolve("brief")
	for range 40 {
		p.after(time.Second)
	}

	assert.ElementsMatch(t, []string{"[HIGH] before", "[WARNING] clock-was-ahead", "[RESOLVED, was HIGH] brief"}, w.slack.gist())
	assert.Equal(t, []string{"trigger before error", "trigger clock-was-ahead warning"}, w.pager.gist())
}
