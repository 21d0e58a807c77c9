package tagging

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/news/incident"
	"github.com/pabal-dev/pabal/internal/news/regions"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

// Grouping says what counts are split by.
type Grouping struct{ Region, Province, Kind, Month bool }

// ReadGrouping reads a list such as region,kind,month.
func ReadGrouping(by []string) (g Grouping, _ error) {
	for _, name := range strings.FieldsFunc(strings.Join(by, ","), func(r rune) bool { return r == ',' || r == ' ' }) {
		wanted := map[string]*bool{"region": &g.Region, "province": &g.Province, "kind": &g.Kind, "month": &g.Month}[name]
		if wanted == nil {
			return g, apperr.InvalidField("by", "UNKNOWN_GROUPING", "%q is none of region, province, kind and month",
				text.Excerpt(name, 64))
		}
		*wanted = true
	}
	return g, nil
}

// Count is one row of counts. What they are not split by is null, and so is the place or kind of reports that have none.
type Count struct {
	RegionCode *regions.Code `json:"regionCode"`
	Region     *string       `json:"region"`
	Kind       *string       `json:"kind"`
	Month      *string       `json:"month" doc:"Korean, as 2026-01. An incident counts in the month of its first report."`
	Incidents  int64         `json:"incidents"`
	Articles   int64         `json:"articles"`
	Texts      int64         `json:"texts"`
}

// counter adds up the cells that a filter matches.
type counter struct {
	Filter
	by   Grouping
	sums map[cell]tally
}

func (c counter) add(at cell, t tally) {
	if c.Region != "" && (at.region == "" || !c.Region.Contains(at.region)) ||
		len(c.Kinds) > 0 && !slices.Contains(c.Kinds, at.kind) {
		return
	}
	var group cell
	if c.by.Region {
		group.region = at.region
	} else if c.by.Province {
		group.region = regions.Code(provinceOf(at.region))
	}
	if c.by.Kind {
		group.kind = at.kind
	}
	if c.by.Month {
		group.month = at.month
	}
	c.sums[group] = c.sums[group].plus(t)
}

func (c counter) rows() []Count {
	rows := []Count{}
	for _, group := range slices.SortedFunc(maps.Keys(c.sums), func(a, b cell) int {
		return cmp.Or(cmp.Compare(a.region, b.region), cmp.Compare(a.kind, b.kind), cmp.Compare(a.month, b.month))
	}) {
		t := c.sums[group]
		if c.Incidents {
			t.articles, t.texts = t.reporting, t.warning
		}
		if t.articles+t.texts+t.incidents > 0 {
			rows = append(rows, Count{
				RegionCode: db.NullIfZero(group.region), Region: db.NullIfZero(regionOf(group.region).Name),
				Kind: db.NullIfZero(group.kind), Month: db.NullIfZero(group.month),
				Incidents: t.incidents, Articles: t.articles, Texts: t.texts,
			})
		}
	}
	return rows
}

// Counts counts reports and incidents, each under its main place and kind. Whole months come from their stored sums,
// and only the days at a period's ends are counted one by one.
func Counts(ctx context.Context, q db.Querier, f Filter, by Grouping) ([]Count, error) {
	c := counter{f, by, map[cell]tally{}}
	first, end := startOfMonth(f.Since), startOfMonth(f.Until)
	if first.Before(f.Since) {
		first = first.AddDate(0, 1, 0)
	}
	var err error
	if !f.Since.IsZero() && !f.Until.IsZero() && !first.Before(end) {
		err = c.addDays(ctx, q, f.Since, f.Until)
	} else {
		err = errors.Join(c.addDays(ctx, q, f.Since, first), c.addMonths(ctx, q, first, end), c.addDays(ctx, q, end, f.Until))
	}
	return c.rows(), err
}

// startOfMonth keeps the zero time.
func startOfMonth(at time.Time) time.Time {
	if at.IsZero() {
		return at
	}
	year, month, _ := at.In(regions.Korea()).Date()
	return time.Date(year, month, 1, 0, 0, 0, 0, regions.Korea())
}

type counted struct {
	cell
	tally
}

func (c counter) addMonths(ctx context.Context, q db.Querier, first, end time.Time) error {
	where := db.Filter{}.AndIf(!first.IsZero(), "month_of >= ?", monthOf(first)).AndIf(!end.IsZero(), "month_of < ?", monthOf(end)).
		AndIf(c.Region != "", "SUBSTR(region, 1, 2) = ?", provinceOf(c.Region)).
		AndIf(len(c.Kinds) > 0, "kind IN (?)", db.List[string](c.Kinds))
	rows, err := db.All(ctx, q, func(r *counted) []any {
		return []any{&r.month, &r.region, &r.kind, &r.articles, &r.texts, &r.reporting, &r.warning, &r.incidents}
	}, "SELECT month_of, region, kind, "+tallyColumns+" FROM news_counts"+where.Where(), where.Args()...)
	for _, r := range rows {
		c.add(r.cell, r.tally)
	}
	return err
}

func (c counter) addDays(ctx context.Context, q db.Querier, since, until time.Time) error {
	if !since.Before(until) {
		return nil
	}
	_, err := c.addReports(ctx, q, "reported_at >= ? AND reported_at < ?", since, until)
	return errors.Join(err, c.addIncidents(ctx, q, "started_at >= ? AND started_at < ?", since, until))
}

// addReports also returns the ids of the reports' incidents.
func (c counter) addReports(ctx context.Context, q db.Querier, condition string, args ...any) ([]int64, error) {
	type row struct {
		cell
		Hit
		incidentID int64
	}
	rows, err := db.All(ctx, q, func(r *row) []any { return []any{&r.At, &r.region, &r.kind, &r.incidentID, &r.Key} },
		"SELECT reported_at, region, kind, COALESCE(incident_id, 0), report_id FROM news_reports WHERE "+condition, args...)
	ids := make([]int64, len(rows))
	for i, r := range rows {
		r.month, ids[i] = monthOf(r.At), r.incidentID
		c.add(r.cell, tallyOf(r.Key, r.incidentID != 0, 1))
	}
	return ids, err
}

func (c counter) addIncidents(ctx context.Context, q db.Querier, condition string, args ...any) error {
	rows, err := db.All(ctx, q, func(i *incident.Incident) []any { return []any{&i.Started, &i.Region, &i.Kind} },
		"SELECT started_at, region, kind FROM news_incidents WHERE "+condition, args...)
	for _, i := range rows {
		c.add(cell{monthOf(i.Started), i.Region, i.Kind}, tally{incidents: 1})
	}
	return err
}

// CountsAmong is Counts for reports that a search has found, and for their incidents.
func CountsAmong(ctx context.Context, q db.Querier, found []Key, f Filter, by Grouping) ([]Count, error) {
	c := counter{f, by, map[cell]tally{}}
	var incidents []int64
	for some := range slices.Chunk(found, 1024) {
		ids, err := c.addReports(ctx, q, "report_id IN (?)", db.List[Key](some))
		if incidents = append(incidents, ids...); err != nil {
			return nil, err
		}
	}
	slices.Sort(incidents)
	err := c.addIncidentsByID(ctx, q, slices.Compact(incidents))
	return c.rows(), err
}

// CountIncidentsAmong is Counts for the ids of incidents that a search has found. It counts no reports.
func CountIncidentsAmong(ctx context.Context, q db.Querier, found []int64, f Filter, by Grouping) ([]Count, error) {
	c := counter{f, by, map[cell]tally{}}
	err := c.addIncidentsByID(ctx, q, found)
	return c.rows(), err
}

func (c counter) addIncidentsByID(ctx context.Context, q db.Querier, ids []int64) error {
	for some := range slices.Chunk(ids, 1024) {
		if err := c.addIncidents(ctx, q, "id IN (?)", db.List[int64](some)); err != nil {
			return err
		}
	}
	return nil
}
