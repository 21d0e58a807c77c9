// Package config reads and validates Pabal's settings. A flag beats the environment, which beats
// pabal.toml, which beats the default.
//
// To add a setting, give it a field and a line in its group's settings method. Its flag, variable and row
// in docs/settings.md follow from that line.
package config

import (
	"log/slog"
	"net/netip"
	"time"
)

// Config holds every setting. docs/settings.md says what each one means.
type Config struct {
	Listen          string
	Roles           []string // As written, with groups unresolved: ask HasRole.
	Peers           []string
	Timezone        *time.Location
	Language        string
	AdminToken      Secret
	AuthSecret      Secret
	ShutdownTimeout time.Duration
	Retention       time.Duration
	AuditCron       string
	ConsoleSession  time.Duration

	Log      Log
	Database Database
	HTTP     HTTP
	Trace    Trace
	Bus      Bus
	Cron     Cron
	Crawl    Crawl
	News     News
	Shop     Shop
	Breaker  Breaker
	Redis    Redis
	Delivery Delivery
	Kafka    Kafka
	SQS      SQS
	Webhook  Webhook
	Alert    Alert
}

// Log holds the log.* settings.
type Log struct {
	Level  slog.Level
	Format string // "text" or "json"
}

// Database holds the database.* settings.
type Database struct {
	URL            Secret
	MaxConnections int
}

// HTTP holds the http.* settings, which limit the requests that Pabal serves.
type HTTP struct {
	MaxInFlight    int
	Timeout        time.Duration
	TrustedProxies []netip.Prefix
}

// Trace holds the trace.* settings.
type Trace struct {
	OTLPEndpoint string // Empty when traces are not exported.
}

// Bus holds the bus.* settings.
type Bus struct {
	Lease          time.Duration
	PollInterval   time.Duration
	BatchSize      int
	HandlerTimeout time.Duration
	RetryDelays    []time.Duration // Empty, but not nil, when there are to be no retries.
	MaxDeaths      int
	MaxReplays     int
	ReplayBatch    int
	ReplayCron     string
	PruneCron      string
}

// Cron holds the cron.* settings.
type Cron struct {
	PollInterval time.Duration
	Grace        time.Duration
}

// Crawl holds the crawl.* settings.
type Crawl struct {
	BaseURL             string // Never ends in a slash.
	Rate                float64
	ObeyRobots          bool
	Concurrency         int
	Timeout             time.Duration
	RetryDelay          time.Duration
	UserAgent           string
	MaxRetries          int
	MaxManualRetries    int
	MaxDeaths           int
	PageSize            int
	MaxPasses           int
	Lanes               int // Never below Concurrency.
	RefreshAfter        time.Duration
	StallAfter          time.Duration
	MaxPause            time.Duration
	RecoverAfter        time.Duration
	FailuresBeforeAlert int
	SweepCron           string
	ListPath            string
	DetailPath          string
	OptionsPath         string
	SellerParam         string
	PageParam           string
	SizeParam           string
	OrderParam          string
}

// News holds the news.* settings.
type News struct {
	BaseURL      string // Never ends in a slash.
	APIKey       Secret // Empty when the collector is off.
	Timeout      time.Duration
	RetryDelay   time.Duration
	MaxRetries   int
	Rounds       int
	MaxPasses    int
	PageSize     int
	Concurrency  int
	CollectCron  string
	StaleAfter   time.Duration
	TrackUpdates bool
	Publish      bool
	Topic        string
}

// Default returns the settings that apply when none is given.
func Default() Config {
	var c Config
	for _, s := range c.settings() {
		if err := s.set(s.fallback); err != nil {
			panic("config: the default of " + s.key + " is invalid: " + err.Error())
		}
	}
	return c
}
