package tagging

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/watch"
	"github.com/pabal-dev/pabal/internal/news/incident"
	"github.com/pabal-dev/pabal/internal/news/query"
	"github.com/pabal-dev/pabal/internal/news/regions"
	"github.com/pabal-dev/pabal/internal/news/tagger"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/lang"
)

const (
	// lateBy is how old a report may be for a watch to tell of it. It outlasts a weekend's outage; older news has come
	// by a backfill.
	lateBy = 7 * 24 * time.Hour
	// earlyBy is how long before a watch was made a report may have been written, if it is stored only afterwards.
	earlyBy = 6 * time.Hour
)

// WatchFilter takes the names of the lists' own query.
type WatchFilter struct {
	Words  string `json:"q,omitempty"`
	Region string `json:"region,omitempty" doc:"A code or a name. It includes what lies within."`
	Kinds  Kinds  `json:"kind,omitempty"`
	// Incidents is true unless it is given.
	Incidents *bool `json:"incidents,omitempty" doc:"Give false to hear also of the reports that are of no incident."`
}

// Kinds is one kind, or several with commas or in an array.
type Kinds []string

// UnmarshalJSON implements json.Unmarshaler.
func (k *Kinds) UnmarshalJSON(value []byte) error {
	var one string
	if json.Unmarshal(value, &one) == nil {
		*k = Kinds{one}
		return nil
	}
	return json.Unmarshal(value, (*[]string)(k))
}

// Schema describes it in the API's document.
func (Kinds) Schema(huma.Registry) *huma.Schema {
	one := &huma.Schema{Type: huma.TypeString}
	return &huma.Schema{OneOf: []*huma.Schema{one, {Type: huma.TypeArray, Items: one}}}
}

// Read checks the filter.
func (w WatchFilter) Read(ctx context.Context, q db.Querier) (Filter, query.Query, error) {
	words, err := query.Parse(w.Words)
	if err != nil {
		return Filter{}, words, apperr.InField("q", err)
	}
	f, err := ReadFilter(ctx, q, w.Region, w.Kinds)
	f.Incidents = w.Incidents == nil || *w.Incidents
	return f, words, err
}

func checkWatch(ctx context.Context, q db.Querier, w WatchFilter) error {
	_, _, err := w.Read(ctx, q)
	return err
}

// tellWatches records the matches among the reports that have just been tagged. The reports of an incident share a
// key, so a watch tells of it once, at whichever of them matches first.
func (s *Service) tellWatches(ctx context.Context, w *writer) error {
	fresh := slices.DeleteFunc(slices.Clone(w.after), func(r stored) bool { return w.tx.Now().Sub(r.at) > lateBy })
	if len(fresh) == 0 {
		return nil
	}
	active, err := s.Watches.Active(ctx, w.tx)
	if err != nil {
		return err
	}
	for _, watched := range active {
		filter, words, err := watched.Filter.Read(ctx, w.tx)
		if apperr.Is(err, apperr.Invalid) { // as when a later release has split its district; the others go on
			err = alert.Raise(ctx, w.tx, fmt.Sprint("watch-unusable:", watched.ID), alert.Warning,
				"Watch %d tells nothing until its filter is changed: %v", watched.ID, err)
			filter, words = Filter{Kinds: []string{""}}, query.Query{}
		}
		var found []watch.Match
		for _, tagged := range fresh {
			r := w.reports[tagged.key]
			isNew := !r.storedAt.Before(watched.CreatedAt) && !r.at.Before(watched.CreatedAt.Add(-earlyBy))
			if isNew && filter.matches(tagged) && words.Matches(query.Searched(r.title, r.content)) {
				found = append(found, s.matchOf(r, tagged, watched.Language))
			}
		}
		if err = cmp.Or(err, s.Watches.Record(ctx, w.tx, watched.ID, found)); err != nil {
			return err
		}
	}
	return nil
}

func (s *Service) matchOf(r report, tagged stored, language lang.Code) watch.Match {
	key, path := "report "+string(r.key), r.key.Path()
	if tagged.incidentID != nil {
		key, path = fmt.Sprint("incident ", *tagged.incidentID), fmt.Sprint("news/incidents/", *tagged.incidentID)
	}
	data, _ := json.Marshal(struct { // it is plain data
		Report
		Tags
	}{r.named(), tagged.shown()})
	match := watch.Match{
		Key: key, Recurs: incident.Span + lateBy, Rank: r.at.Unix(), Title: r.headline(), Data: data,
		Detail: detail(tagged.mainKind(), regionOf(tagged.mainRegion()), r.at, language),
	}
	if s.consoleURL != "" {
		match.URL = s.consoleURL + path
	}
	return match
}

// Match returns the incident as the console's preview of a watch lists it.
func (i Incident) Match(language lang.Code) watch.Match {
	return watch.Match{
		Title: i.Title, Detail: detail(i.Kind, *cmp.Or(i.Region, &regions.Region{}), i.StartedAt, language),
		URL: fmt.Sprint("/console/news/incidents/", i.ID),
	}
}

func detail(kind string, region regions.Region, at time.Time, language lang.Code) string {
	if language == lang.English {
		kind = tagger.EnglishKind(kind)
	}
	parts := []string{kind, region.Name, at.In(regions.Korea()).Format("01-02 15:04")}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}
