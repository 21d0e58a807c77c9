// Package tagging keeps what is known about each article and emergency text: its places, its kinds and its incident.
//
//	a new or corrected report -> tagger -> facets, incident, counts -> watches
//
// It works behind the collector, a batch at a time, so it holds up no sweep. Every writer first takes one lock, so two
// reports of one incident cannot each start their own. All of it can be made again from the reports, but for an
// operator's corrections and the incidents' ids.
package tagging

import (
	"context"
	"net/url"
	"strconv"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/watch"
	"github.com/pabal-dev/pabal/internal/news/regions"
	"github.com/pabal-dev/pabal/internal/news/tagger"
)

// Subscription is the bus subscription that tags.
const Subscription = "news-tagger"

const requested bus.Topic[struct{}] = "news.tags.requested"

// Service tags the stored reports, and answers questions about the tags.
type Service struct {
	Watches *watch.Watches[WatchFilter]

	db  *db.DB
	bus *bus.Bus
	// consoleURL is where the links of a watch's messages lead, or "".
	consoleURL string
}

// New returns the service, and subscribes its worker.
func New(d *db.DB, b *bus.Bus, watches *watch.Service, consoleURL string) *Service {
	s := &Service{db: d, bus: b, consoleURL: consoleURL}
	s.Watches = watch.Register(watches, watch.Kind[WatchFilter]{Name: "news", Check: checkWatch})
	requested.HandleCall(b, bus.Subscription{Name: Subscription, Ordered: true, Timeout: 6 * time.Hour, Bulk: true},
		func(ctx context.Context, _ *bus.Lease, _ struct{}) (db.Work, error) { return nil, s.CatchUp(ctx) })
	return s
}

// Request queues the tagging of whatever waits for it, if anything does.
func (s *Service) Request(ctx context.Context, tx *db.Tx) error {
	waiting, err := Waiting(ctx, tx)
	if err != nil || !waiting {
		return err
	}
	return requested.Publish(ctx, s.bus, tx, struct{}{}, bus.Meta{Key: "news"})
}

// Waiting reports whether some report has yet to be tagged by today's rules.
func Waiting(ctx context.Context, q db.Querier) (bool, error) {
	return db.Value[bool](ctx, q, `SELECT EXISTS (SELECT 1 FROM news_versions WHERE tag_version < ?)
		OR EXISTS (SELECT 1 FROM news_texts WHERE tag_version < ?)`, tagger.Version, tagger.Version)
}

// Medium tells the articles from the emergency texts.
type Medium int

// The media.
const (
	Articles Medium = iota
	Texts
)

// Key names an article or an emergency text.
type Key string

// ArticleKey returns the key of an article.
func ArticleKey(id string) Key { return Key("a" + id) }

// TextKey returns the key of an emergency text.
func TextKey(id int64) Key { return Key("t" + strconv.FormatInt(id, 10)) }

// IsText reports whether it is an emergency text's.
func (k Key) IsText() bool { return k[0] == 't' }

func (k Key) medium() Medium {
	if k.IsText() {
		return Texts
	}
	return Articles
}

// ID is the article's or the text's own id.
func (k Key) ID() string { return string(k[1:]) }

// TextIDs returns the ids of those keys that are of emergency texts.
func TextIDs(keys []Key) (ids db.List[int64]) {
	for _, key := range keys {
		if id, err := strconv.ParseInt(key.ID(), 10, 64); key.IsText() && err == nil {
			ids = append(ids, id)
		}
	}
	return ids
}

// ArticleIDs returns the ids of the others.
func ArticleIDs(keys []Key) (ids db.List[string]) {
	for _, key := range keys {
		if !key.IsText() {
			ids = append(ids, key.ID())
		}
	}
	return ids
}

// Path is its page in the console, below /console/.
func (k Key) Path() string {
	if k.IsText() {
		return "news/texts/" + k.ID()
	}
	return "news/articles/" + url.PathEscape(k.ID())
}

// Tags are what lists and exports show of a report. They are empty until it has been tagged, which takes moments.
type Tags struct {
	Regions    []regions.Region `json:"regions" nullable:"false" doc:"Where it happened, the main place first."`
	Kinds      []string         `json:"kinds" nullable:"false" doc:"In the ministry's words, the main one first."`
	IncidentID *int64           `json:"incidentId" doc:"Shared by the reports of one incident; null if it reports none."`
}

// Cause is the words that caused a tag.
type Cause struct {
	Tag   string `json:"tag" doc:"A region's code, a kind, or incident."`
	Words string `json:"words"`
}

// Correction is what an operator has set. What is nil stays as the rules have it.
type Correction struct {
	Regions  *[]string `json:"regions,omitempty" maxItems:"10" doc:"Codes or names, the main place first."`
	Kinds    *[]string `json:"kinds,omitempty" maxItems:"3"`
	Incident *bool     `json:"incident,omitempty"`
}

// Explained is a report's tags with their reasons.
type Explained struct {
	Tags
	Causes     []Cause     `json:"causes" nullable:"false" doc:"The words that the rules went by."`
	Correction *Correction `json:"correction,omitempty" doc:"What an operator has set."`
}

// Of returns the tags of some reports. One that has none yet gets empty ones.
func Of(ctx context.Context, q db.Querier, keys []Key) (map[Key]Explained, error) {
	found, err := storedOf(ctx, q, keys)
	all := make(map[Key]Explained, len(keys))
	for _, key := range keys {
		r := found[key]
		all[key] = Explained{Tags: r.shown(), Causes: append([]Cause{}, r.Causes...), Correction: r.Correction}
	}
	return all, err
}

func (s stored) shown() Tags {
	shown := Tags{Regions: []regions.Region{}, Kinds: append([]string{}, s.Kinds...), IncidentID: s.incidentID}
	for _, code := range s.Regions {
		shown.Regions = append(shown.Regions, regionOf(code))
	}
	return shown
}

// regionOf keeps the code of a division that a later table no longer has.
func regionOf(code regions.Code) regions.Region {
	region, _ := regions.Of(code)
	region.Code = code
	return region
}
