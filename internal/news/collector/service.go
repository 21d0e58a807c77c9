// Package collector collects Yonhap's disaster news and the emergency texts from safetydata.go.kr, as rows and events.
//
//	API -> normalise -> validate -> keep the new ones -> table articles + outbox -> article-events
//
// A sweep reads all that the source registered from a day on. It is one bus message, and the sweeps of a data set share
// an ordering key, so one runs at a time. Rows commit with the run's progress under the message's lease, so a
// restart resumes at the first page that is not stored whole.
package collector

import (
	"embed"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/pabal-dev/pabal/internal/platform/settings"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/watch"
	"github.com/pabal-dev/pabal/internal/news/safetydata"
	"github.com/pabal-dev/pabal/internal/news/tagging"
)

//go:embed migrations
var migrations embed.FS

// Schema returns the package's migrations.
func Schema() db.Schema { return db.Schema{Name: "news", Files: migrations} }

// The bus subscriptions of this package.
const (
	SweeperSubscription      = "news-sweeper"
	TextsSweeperSubscription = "news-texts-sweeper"
	IndexerSubscription      = "news-indexer"
)

const (
	indexRequested bus.Topic[struct{}] = "news.index.requested"
	// orderingKey has the messages of a topic handled one at a time.
	orderingKey = "news"

	// workDeadline is a last resort; each API call has a far shorter timeout.
	workDeadline = 6 * time.Hour
)

// Service is the news collector.
type Service struct {
	Tags *tagging.Service

	db      *db.DB
	bus     *bus.Bus
	options Options
	clients map[DataSet]*safetydata.Client
	// eventsWereOwed is what the latest new articles found. It only decides where the next ones' events are encoded.
	eventsWereOwed atomic.Bool
}

// New returns the service and subscribes its workers. A data set without a key has no sweeper, but what is stored
// of it is still served.
func New(d *db.DB, b *bus.Bus, options Options) *Service {
	s := &Service{db: d, bus: b, options: options, clients: map[DataSet]*safetydata.Client{}}
	s.Tags = tagging.New(d, b, options.Watches, options.ConsoleURL)
	ordered := func(name string) bus.Subscription {
		return bus.Subscription{Name: name, Ordered: true, Timeout: workDeadline, Bulk: true}
	}
	for _, set := range options.keyed() {
		s.clients[set.name] = safetydata.NewClient(options.Client(set.name))
		set.requested.HandleCall(b, ordered(set.subscription), s.sweepOf(set))
	}
	indexRequested.HandleCall(b, ordered(IndexerSubscription), s.indexOnRequest)
	return s
}

// Enabled reports whether any data set has a key.
func (s *Service) Enabled() bool { return s.options.Enabled() }

// Close drops the connections to the API.
func (s *Service) Close() {
	for _, client := range s.clients {
		client.Close()
	}
}

// Options configure the collector. Settings documents all but the last four.
type Options struct {
	// API's Key is that of the articles. A data set whose key is "" is off.
	API      safetydata.Options
	TextsKey settings.Secret

	PageSize, Concurrency         int
	MaxRetries, Rounds, MaxPasses int
	RetryDelay, StaleAfter        time.Duration

	TrackUpdates, Publish bool
	Topic, CollectCron    string

	Retention time.Duration
	Log       *slog.Logger
	Watches   *watch.Service
	// ConsoleURL is where links lead, or "".
	ConsoleURL string
}

// Settings binds each setting to its field.
func (o *Options) Settings() settings.List {
	return settings.List{
		settings.New("news.base_url", "https://www.safetydata.go.kr", &o.API.BaseURL, settings.HTTPURL,
			"Address of the news API"),
		settings.New("news.api_key", "", &o.API.Key, settings.PastedKey,
			"Service key from safetydata.go.kr; without it, no articles are collected").
			AlsoFrom("SAFETYDATA_API_KEY").Common(),
		settings.New("news.texts_api_key", "", &o.TextsKey, settings.PastedKey,
			"Service key for the emergency texts; without it, they are not collected").Common(),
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
			"Rows asked for in one page; at most 1000"),
		settings.New("news.concurrency", "5", &o.Concurrency, settings.Between(1, 64), "Pages fetched at once"),
		settings.New("news.collect_cron", "*/10 * * * *", &o.CollectCron, settings.Schedule,
			"When new articles and texts are collected").Common(),
		settings.New("news.stale_after", "1h", &o.StaleAfter, settings.Duration,
			"Time without a successful sweep after which an alert is raised"),
		settings.New("news.track_updates", "true", &o.TrackUpdates, settings.Bool,
			"Whether a changed article or text is updated; an article keeps its earlier text as a revision"),
		settings.New("news.publish", "true", &o.Publish, settings.Bool,
			"Whether new and changed articles are published as events"),
		settings.New("news.topic", "article-events", &o.Topic, settings.TopicName, "Topic of the article events"),
	}
}
