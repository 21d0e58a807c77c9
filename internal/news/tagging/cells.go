package tagging

import (
	"context"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/news/incident"
	"github.com/pabal-dev/pabal/internal/news/regions"
)

// cell is a month, a main place and a main kind. Each report and incident is in exactly one, so counts add up.
type cell struct {
	month  string
	region regions.Code
	kind   string
}

// tally is what a cell holds. reporting and warning count those of its articles and texts that report an incident.
type tally struct{ articles, texts, reporting, warning, incidents int64 }

func (t tally) plus(u tally) tally {
	return tally{t.articles + u.articles, t.texts + u.texts, t.reporting + u.reporting, t.warning + u.warning,
		t.incidents + u.incidents}
}

func monthOf(at time.Time) string { return at.In(regions.Korea()).Format("2006-01") }

func tallyOf(key Key, reportsIncident bool, n int64) (t tally) {
	all, ofIncidents := &t.articles, &t.reporting
	if key.IsText() {
		all, ofIncidents = &t.texts, &t.warning
	}
	if *all = n; reportsIncident {
		*ofIncidents = n
	}
	return t
}

func (w *writer) countReport(s stored, by int64) {
	c := cell{monthOf(s.at), s.mainRegion(), s.mainKind()}
	w.counts[c] = w.counts[c].plus(tallyOf(s.key, s.incidentID != nil, by))
}

func (w *writer) countIncident(i incident.Incident, by int64) {
	c := cell{monthOf(i.Started), i.Region, i.Kind}
	w.counts[c] = w.counts[c].plus(tally{incidents: by})
}

func (w *writer) saveCounts(ctx context.Context) error {
	var (
		rows [][]any
		sums []string
	)
	for c, t := range w.counts {
		if t != (tally{}) {
			rows = append(rows, []any{c.month, c.region, c.kind, t.articles, t.texts, t.reporting, t.warning, t.incidents})
		}
	}
	for column := range strings.SplitSeq(tallyColumns, ", ") {
		sums = append(sums, column+" = news_counts."+column+" + excluded."+column)
	}
	return w.tx.UpsertRows(ctx, "news_counts (month_of, region, kind, "+tallyColumns+")", rows,
		db.Upsert{Key: "month_of, region, kind", Set: strings.Join(sums, ", ")})
}

const tallyColumns = "articles, texts, reporting, warning, incidents"
