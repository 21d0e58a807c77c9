package bus

import (
	"log/slog"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/pabal-dev/pabal/internal/platform/settings"
	"github.com/pabal-dev/pabal/internal/platform/trace"
)

// Options configure a Bus. Its settings come first, and Settings says what each means.
type Options struct {
	Lease, PollInterval time.Duration
	BatchSize           int
	// HandlerTimeout and RetryDelays apply to the subscriptions that set none.
	HandlerTimeout                     time.Duration
	RetryDelays                        []time.Duration
	MaxDeaths, MaxReplays, ReplayBatch int
	ReplayCron, PruneCron              string

	// Drain is how long running handlers may take to finish once Run is asked to stop.
	Drain   time.Duration
	Log     *slog.Logger
	Tracer  trace.Tracer
	Metrics prometheus.Registerer
}

// Settings binds each setting to its field.
func (o *Options) Settings() settings.List {
	return settings.List{
		settings.New("bus.lease", "15s", &o.Lease, settings.Duration,
			"How long a dead worker's messages wait for another worker; renewed while a handler runs"),
		settings.New("bus.poll_interval", "100ms", &o.PollInterval, settings.Duration,
			"How often an idle worker looks for other processes' messages"),
		settings.New("bus.batch_size", "256", &o.BatchSize, settings.Between(1, 4096),
			"Most deliveries handled in one transaction"),
		settings.New("bus.handler_timeout", "30s", &o.HandlerTimeout, settings.Duration,
			"Time allowed for one handler; passing it is a failure"),
		settings.New("bus.retry_delays", "0s,1s,2s", &o.RetryDelays, settings.Delays,
			"Wait before each retry of a failed message, or none for no retries"),
		settings.New("bus.max_deaths", "20", &o.MaxDeaths, settings.Between(1, 1000),
			"Lapsed leases before a message becomes a dead letter"),
		settings.New("bus.max_replays", "3", &o.MaxReplays, settings.Between(0, 1000),
			"Automatic replays of a dead letter before it is a permanent failure"),
		settings.New("bus.replay_batch", "10", &o.ReplayBatch, settings.Between(1, 4096),
			"Dead letters replayed at a time"),
		settings.New("bus.replay_cron", "0 * * * *", &o.ReplayCron, settings.Schedule,
			"When dead letters are replayed"),
		settings.New("bus.prune_cron", "*/10 * * * *", &o.PruneCron, settings.Schedule,
			"When records older than the retention are deleted"),
	}
}
