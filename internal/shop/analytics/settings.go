package analytics

import (
	"time"

	"github.com/pabal-dev/pabal/internal/platform/settings"
)

// Options configure the service. Its settings come first, and Settings says what each means.
type Options struct {
	SearchURL   settings.Secret
	SearchIndex string

	// Timeout and RetryDelays are the delivery.* settings, which Notification declares.
	Timeout     time.Duration
	RetryDelays []time.Duration
	// Zone is where the days begin and end.
	Zone *time.Location
}

// Settings binds each setting to its field.
func (o *Options) Settings() settings.List {
	return settings.List{
		settings.New("search.url", "", &o.SearchURL, settings.PastedKey,
			"Elasticsearch or OpenSearch, as http(s)://[USER:PASSWORD@]HOST:PORT; without it, nothing is indexed"),
		settings.New("search.index", "pabal-daily-statistics", &o.SearchIndex, settings.Verbatim[string],
			"Index of the daily figures"),
	}
}
