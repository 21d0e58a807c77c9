package notify

import (
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/clock"
)

// ClockRepairs release the messages that a clock which ran ahead has delayed. maxWait is the
// longest that a channel can be kept from its next call.
func ClockRepairs(maxWait time.Duration) []clock.Repair {
	freeAt := clock.Column{Table: "alert_channels", Name: "free_at", Furthest: maxWait}
	return []clock.Repair{
		{Of: "alert channels' turns", Run: freeAt.Repair},
		// Slack hears of an alert some time after it first occurred, and is reminded some time after that.
		{Of: "alerts", Run: clock.Column{Table: "alerts", Name: "first_at"}.Repair},
		{Of: "alerts' reminders", Run: clock.Column{Table: "alert_notices", Name: "told_at", Among: "done = FALSE"}.Repair},
	}
}

// listeningSince is when this process started. If the clock has since been set back before that, it is a
// minute ago, which misses nothing because alerts are polled far more often.
func (n *Notifier) listeningSince() time.Time {
	if now := n.db.Now(); now.Before(n.since) {
		return now.Add(-time.Minute)
	}
	return n.since
}
