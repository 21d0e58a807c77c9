package tagging

import (
	"context"
	"errors"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/news/incident"
	"github.com/pabal-dev/pabal/internal/news/regions"
)

// known is a row of news_incidents.
type known struct {
	id int64
	incident.Incident
	reports int
}

var knownIncidents = db.Source[known]{
	From: "news_incidents", Columns: "id, region, kind, started_at, latest_at, reports, clues",
	Fields: func(k *known) []any {
		return []any{&k.id, &k.Region, &k.Kind, &k.Started, &k.Latest, &k.reports, db.JSON(&k.Clues)}
	},
}

func provinceOf(code regions.Code) string { return string(code[:min(len(code), 2)]) }

func asIncident(r report, s stored) incident.Incident {
	return incident.Incident{
		Region: s.mainRegion(), Kind: s.mainKind(), Started: r.at, Latest: r.at,
		Clues: incident.CluesOf(r.title, r.content, s.mainRegion()),
	}
}

// reading is all that the rules make of a report, which needs no database.
type reading struct {
	report
	verdict verdict
	// incident is set if the verdict is that it reports one.
	incident *incident.Incident
}

func (r report) read() reading {
	read := reading{report: r, verdict: r.judge()}
	if read.verdict.Incident {
		read.incident = new(asIncident(r, stored{key: r.key, verdict: read.verdict}))
	}
	return read
}

// incidentUnder returns the report as an incident, with the tags that it gets in the end.
func (r reading) incidentUnder(s stored) incident.Incident {
	if r.incident == nil || s.Correction != nil {
		return asIncident(r.report, s)
	}
	return *r.incident
}

// overlapping returns a place with those that lie around it or within it: only their incidents can be its own.
func overlapping(place regions.Code) db.List[regions.Code] {
	places := []regions.Code{place}
	for i := 0; i < len(places); i++ {
		for _, part := range places[i].Children() {
			places = append(places, part.Code)
		}
	}
	return append(places, place.Ancestors()...)
}

// join adds a report to the incident that it is most like, or starts one, and returns its id.
func (w *writer) join(ctx context.Context, own incident.Incident) (*int64, error) {
	at := own.Started
	near, err := knownIncidents.All(ctx, w.tx,
		"WHERE province = ? AND latest_at >= ? AND latest_at <= ? AND started_at <= ? AND region IN (?) ORDER BY id",
		provinceOf(own.Region), at.Add(-incident.Gap), at.Add(incident.Span), at.Add(incident.Gap), overlapping(own.Region))
	if err != nil {
		return nil, err
	}
	best, likeness := known{}, 0.0
	for _, k := range near {
		if l := incident.Likeness(k.Incident, own); l > 0 && l >= likeness {
			best, likeness = k, l
		}
	}
	if likeness == 0 {
		id, err := w.tx.InsertID(ctx, `INSERT INTO news_incidents (province, region, kind, started_at, latest_at, reports, clues)
			VALUES (?, ?, ?, ?, ?, 1, ?)`, provinceOf(own.Region), own.Region, own.Kind, at, at, db.JSON(&own.Clues))
		w.countIncident(own, 1)
		return &id, err
	}
	w.countIncident(best.Incident, -1)
	best.Add(own)
	best.reports++
	return &best.id, w.saveIncident(ctx, best)
}

func (w *writer) saveIncident(ctx context.Context, k known) error {
	w.countIncident(k.Incident, 1)
	return w.tx.Exec(ctx, `UPDATE news_incidents SET province = ?, region = ?, kind = ?, started_at = ?, latest_at = ?,
		reports = ?, clues = ? WHERE id = ?`,
		provinceOf(k.Region), k.Region, k.Kind, k.Started, k.Latest, k.reports, db.JSON(&k.Clues), k.id)
}

// rebuildShrunk works out again each incident that has lost a report, from those that it still has. One with none is deleted.
func (w *writer) rebuildShrunk(ctx context.Context) error {
	shrunk, err := knownIncidents.All(ctx, w.tx, "WHERE id IN (?) ORDER BY id", w.shrunk)
	for _, k := range shrunk {
		if err == nil {
			err = w.rebuild(ctx, k)
		}
	}
	return err
}

func (w *writer) rebuild(ctx context.Context, k known) error {
	w.countIncident(k.Incident, -1)
	left, err := storedReports.All(ctx, w.tx, "WHERE incident_id = ? ORDER BY reported_at, report_id", k.id)
	if err != nil || len(left) == 0 {
		return errors.Join(err, w.tx.Exec(ctx, "DELETE FROM news_incidents WHERE id = ?", k.id))
	}
	k.reports = 0
	for some := range slices.Chunk(left, batchSize) {
		reports, err := readReports(ctx, w.tx, keysOf(some), "")
		if err != nil {
			return err
		}
		for _, s := range some {
			if k.reports++; k.reports == 1 {
				k.Incident = asIncident(reports[s.key], s)
			}
			k.Add(asIncident(reports[s.key], s))
		}
	}
	return w.saveIncident(ctx, k)
}

func keysOf(some []stored) []Key {
	keys := make([]Key, len(some))
	for i, s := range some {
		keys[i] = s.key
	}
	return keys
}
