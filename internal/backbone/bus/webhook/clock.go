package webhook

import "github.com/pabal-dev/pabal/internal/backbone/clock"

// ClockRepairs end the pauses that a clock which ran ahead has stretched. A receiver that still needs
// one asks again.
func (s *Service) ClockRepairs() []clock.Repair {
	return []clock.Repair{
		{Of: "webhooks' pauses", Run: clock.Column{Table: "webhooks", Name: "paused_until", Furthest: s.options.MaxPause}.Repair},
		// It only ever moves forward, so it would stand still.
		{Of: "webhooks' last successes", Run: clock.Column{Table: "webhooks", Name: "last_success_at"}.Repair},
	}
}
