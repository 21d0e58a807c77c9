package tagging

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strconv"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/news/regions"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// Incident is one event, with what its reports have in common.
type Incident struct {
	ID        int64           `json:"incidentId"`
	Title     string          `json:"title" doc:"Of its latest article, or else the start of its latest text."`
	Region    *regions.Region `json:"region,omitempty" doc:"Left out if no report names a place."`
	Kind      string          `json:"kind"`
	StartedAt time.Time       `json:"startedAt" doc:"The time of its first report."`
	LatestAt  time.Time       `json:"latestAt"`
	Count     int             `json:"reportCount"`
	Reports   []Report        `json:"reports" nullable:"false" doc:"The latest first. A list gives only the latest 20."`
}

// Report names an article or an emergency text.
type Report struct {
	ArticleID *string   `json:"articleId"`
	TextID    *int64    `json:"textId"`
	Title     string    `json:"title" doc:"An article's title, or the start of a text."`
	At        time.Time `json:"reportedAt"`
	Key       Key       `json:"-"`
}

func (r report) named() Report {
	named := Report{Title: r.headline(), At: r.at, Key: r.key}
	if id, err := strconv.ParseInt(r.key.ID(), 10, 64); r.key.IsText() && err == nil {
		named.TextID = &id
	} else {
		named.ArticleID = new(r.key.ID())
	}
	return named
}

const (
	reportsInList  = 20
	reportsInWhole = 1000
)

// Incidents returns a page of the incidents with a report that a filter matches, the one last reported first.
func Incidents(ctx context.Context, q db.Querier, f Filter, paging db.Paging) (db.Page[Incident], error) {
	f.Incidents = true
	where := db.Filter{}
	if f.Region != "" || len(f.Kinds) > 0 || !f.Since.IsZero() || !f.Until.IsZero() {
		ofArticles, ofTexts := f.where(Articles), f.where(Texts)
		where = where.And("id IN (SELECT incident_id FROM news_facets"+ofArticles.Where()+
			" UNION ALL SELECT incident_id FROM news_facets"+ofTexts.Where()+")", ofArticles.Args(ofTexts.Args()...)...)
	}
	page, err := knownIncidents.Page(ctx, q, where, "latest_at DESC, id DESC", paging)
	if err != nil {
		return db.Page[Incident]{}, err
	}
	shown, err := describe(ctx, q, page.Content, reportsInList)
	return db.WithContent(page, shown), err
}

// IncidentsAmong is Incidents for the ids that a search has found.
func IncidentsAmong(ctx context.Context, q db.Querier, found []int64, paging db.Paging) (db.Page[Incident], error) {
	latest := make(map[int64]time.Time, len(found))
	for some := range slices.Chunk(found, 1024) {
		times, err := db.Pairs[int64, time.Time](ctx, q, "SELECT id, latest_at FROM news_incidents WHERE id IN (?)",
			db.List[int64](some))
		if maps.Copy(latest, times); err != nil {
			return db.Page[Incident]{}, err
		}
	}
	page := db.PageOf(slices.SortedFunc(maps.Keys(latest), func(a, b int64) int {
		return cmp.Or(latest[b].Compare(latest[a]), cmp.Compare(b, a))
	}), paging)
	rows, err := knownIncidents.All(ctx, q, "WHERE id IN (?) ORDER BY latest_at DESC, id DESC", db.List[int64](page.Content))
	if err != nil {
		return db.Page[Incident]{}, err
	}
	shown, err := describe(ctx, q, rows, reportsInList)
	return db.WithContent(page, shown), err
}

// FindIncident returns one incident.
func (s *Service) FindIncident(ctx context.Context, id int64) (Incident, error) {
	k, err := knownIncidents.One(ctx, s.db, "WHERE id = ?", id)
	if err != nil {
		return Incident{}, db.IfMissing(err, apperr.New(apperr.NotFound, "INCIDENT_NOT_FOUND", "there is no incident %d", id))
	}
	shown, err := describe(ctx, s.db, []known{k}, reportsInWhole)
	if err != nil {
		return Incident{}, err
	}
	return shown[0], nil
}

func describe(ctx context.Context, q db.Querier, rows []known, limit int) ([]Incident, error) {
	shown := make([]Incident, len(rows))
	for i, k := range rows {
		shown[i] = Incident{ID: k.id, Kind: k.Kind, StartedAt: k.Started, LatestAt: k.Latest, Count: k.reports, Reports: []Report{}}
		if k.Region != "" {
			shown[i].Region = new(regionOf(k.Region))
		}
		keys, err := db.Values[Key](ctx, q, `SELECT report_id FROM news_reports WHERE incident_id = ?
			ORDER BY reported_at DESC, report_id DESC LIMIT ?`, k.id, limit)
		if err != nil {
			return nil, err
		}
		reports, err := readReports(ctx, q, keys, "")
		if err != nil {
			return nil, err
		}
		for _, key := range keys {
			shown[i].Reports = append(shown[i].Reports, reports[key].named())
			shown[i].Title = cmp.Or(shown[i].Title, reports[key].title)
		}
		if shown[i].Title == "" && len(keys) > 0 {
			shown[i].Title = reports[keys[0]].headline()
		}
	}
	return shown, nil
}
