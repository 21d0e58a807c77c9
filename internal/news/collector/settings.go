package collector

import (
	"log/slog"
	"time"

	"github.com/pabal-dev/pabal/internal/news/safetydata"
	"github.com/pabal-dev/pabal/internal/platform/settings"
)

// Options configure the collector. Settings documents all but the last two.
type Options struct {
	// API's Key is "" when the collector is off.
	API safetydata.Options

	PageSize, Concurrency         int
	MaxRetries, Rounds, MaxPasses int
	RetryDelay, StaleAfter        time.Duration

	TrackUpdates, Publish bool
	Topic, CollectCron    string

	Retention time.Duration
	Log       *slog.Logger
}

// Settings binds each setting to its field.
func (o *Options) Settings() settings.List {
	return settings.List{
		settings.New("news.base_url", "https://www.safetydata.go.kr", &o.API.BaseURL, settings.HTTPURL,
			"Address of the news API"),
		settings.New("news.api_key", "", &o.API.Key, settings.PastedKey,
			"Service key from safetydata.go.kr; without it, the collector is off").AlsoFrom("SAFETYDATA_API_KEY").Common(),
		settings.New("news.timeout", "15s", &o.API.Timeout, settings.Duration, "Time allowed for one call to the API"),
		settings.New("news.retry_delay", "2s", &o.RetryDelay, settings.DurationOrZero,
			"Wait before a page's first retry; it doubles each time"),
		settings.New("news.max_retries", "3", &o.MaxRetries, settings.Between(0, 30),
			"Retries of a failed page in each round"),
		settings.New("news.rounds", "2", &o.Rounds, settings.Between(1, 100),
			"Rounds that a failing page gets before its run fails"),
		settings.New("news.max_passes", "4", &o.MaxPasses, settings.Between(1, 100),
			"Readings of a sweep that comes up short"),
		settings.New("news.page_size", "1000", &o.PageSize, settings.Between(1, 1000),
			"Articles asked for in one page; at most 1000"),
		settings.New("news.concurrency", "5", &o.Concurrency, settings.Between(1, 64), "Pages fetched at once"),
		settings.New("news.collect_cron", "*/10 * * * *", &o.CollectCron, settings.Schedule,
			"When new articles are collected").Common(),
		settings.New("news.stale_after", "1h", &o.StaleAfter, settings.Duration,
			"Time without a successful sweep after which an alert is raised"),
		settings.New("news.track_updates", "true", &o.TrackUpdates, settings.Bool,
			"Whether a changed article is updated, with its earlier text kept as a revision"),
		settings.New("news.publish", "true", &o.Publish, settings.Bool,
			"Whether new and changed articles are published as events"),
		settings.New("news.topic", "article-events", &o.Topic, settings.TopicName, "Topic of the article events"),
	}
}
