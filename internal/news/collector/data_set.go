package collector

import (
	"context"
	"fmt"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/news/safetydata"
	"github.com/pabal-dev/pabal/internal/news/tagging"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/settings"
)

// DataSet names what a sweep reads.
type DataSet string

// The data sets.
const (
	Articles DataSet = "ARTICLES"
	Texts    DataSet = "TEXTS"
)

// ErrOff refuses a sweep because there is no API key.
var ErrOff = apperr.New(apperr.Unavailable, "COLLECTOR_OFF", "the collector is off: "+
	"set news.api_key (PABAL_NEWS_API_KEY or SAFETYDATA_API_KEY) to your key from safetydata.go.kr")

// ErrTextsOff refuses a sweep of the emergency texts because they have no key.
var ErrTextsOff = apperr.New(apperr.Unavailable, "TEXTS_OFF", "the emergency texts are not collected: "+
	"set news.texts_api_key (PABAL_NEWS_TEXTS_API_KEY) to your key for DSSP-IF-00247 from safetydata.go.kr")

// dataSet is all that sweeps need to know of a data set.
type dataSet struct {
	name   DataSet
	source safetydata.DataSet
	key    func(*Options) settings.Secret
	errOff error

	// Each data set has its own queue, so that one's wait for its quota does not hold up the other, and so that a
	// process takes only the sweeps for which it has a key.
	requested    bus.Topic[sweepMessage]
	subscription string
	// slug is the ordering key of its sweeps, and begins the causes of its alerts.
	slug string
	// openPrefix begins the open names of its runs, and coverageID is its row in news_coverage.
	openPrefix string
	coverageID int

	// table holds the rows, and timeColumn is their time by the source's clock.
	table, timeColumn string
	// medium is what tagging knows its rows as. tagKey is the SQL of their keys there, and keyOrder sorts as those do.
	medium           tagging.Medium
	tagKey, keyOrder string
	// adjective and plural are its words in messages.
	adjective, plural string

	// sort prepares a page outside the transaction, and store writes its valid rows inside it.
	sort  func(*Service, safetydata.Page, func(safetydata.Row) safetydata.Row) (sortedPage, error)
	store func(s *Service, ctx context.Context, tx *db.Tx, run *Run, page sortedPage, lastPass map[string]int) error
}

var dataSets = []*dataSet{
	{
		name: Articles, source: safetydata.News, errOff: ErrOff,
		key:       func(o *Options) settings.Secret { return o.API.Key },
		requested: "news.sweep.requested", subscription: SweeperSubscription, slug: "news", coverageID: 1,
		table: "articles", timeColumn: "written_at", adjective: "news", plural: "articles",
		medium: tagging.Articles, tagKey: "CONCAT('a', article_id)", keyOrder: "article_id",
		sort: (*Service).sortArticles, store: (*Service).storeArticles,
	},
	{
		name: Texts, source: safetydata.Texts, errOff: ErrTextsOff,
		key:       func(o *Options) settings.Secret { return o.TextsKey },
		requested: "news.texts-sweep.requested", subscription: TextsSweeperSubscription, slug: "news-texts",
		openPrefix: "TEXTS ", coverageID: 2,
		table: "news_texts", timeColumn: "sent_at", adjective: "emergency text", plural: "texts",
		medium: tagging.Texts, tagKey: "CONCAT('t', text_id)", keyOrder: "CONCAT('t', text_id)",
		sort: (*Service).sortTexts, store: (*Service).storeTexts,
	},
}

// described returns nil for an unknown name.
func (d DataSet) described() *dataSet {
	if i := slices.IndexFunc(dataSets, func(set *dataSet) bool { return set.name == d }); i >= 0 {
		return dataSets[i]
	}
	return nil
}

// Subscription names the subscription that works on the data set's sweeps.
func (d DataSet) Subscription() string { return d.described().subscription }

// Client returns the options of a client of that data set. Its Key is "" if the data set is off.
func (o *Options) Client(d DataSet) safetydata.Options {
	client := o.API
	client.DataSet, client.Key = d.described().source, d.described().key(o)
	return client
}

// Enabled reports whether any data set has a key.
func (o *Options) Enabled() bool { return len(o.keyed()) > 0 }

func (o *Options) keyed() []*dataSet {
	return slices.DeleteFunc(slices.Clone(dataSets), func(set *dataSet) bool { return set.key(o) == "" })
}

// chosen returns the data set of that name, or for "" all that have a key. It never returns none without an error.
func (o *Options) chosen(name DataSet) ([]*dataSet, error) {
	switch set := name.described(); {
	case name == "" && o.Enabled():
		return o.keyed(), nil
	case name == "":
		return nil, ErrOff
	case set == nil:
		return nil, fmt.Errorf("there is no data set %q", name)
	case set.key(o) == "":
		return nil, set.errOff
	default:
		return []*dataSet{set}, nil
	}
}
