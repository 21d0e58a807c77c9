package tagging

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/news/tagger"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// batchSize is how many reports are read and judged at once.
const batchSize = 128

// reportsPerWrite is how many of them share a transaction. On SQLite every other writer waits for it, so it is kept to
// a few milliseconds.
func reportsPerWrite(dialect db.Dialect) int {
	if dialect == db.SQLite {
		return 16
	}
	return batchSize
}

// CatchUp tags every report that waits: first those that have just come, and then those that older rules tagged.
// It is safe beside sweeps and other callers.
func (s *Service) CatchUp(ctx context.Context) error {
	for {
		waiting, err := s.nextBatch(ctx)
		if err != nil || len(waiting) == 0 {
			return err
		}
		slices.SortStableFunc(waiting, func(a, b report) int { return a.at.Compare(b.at) })
		for some := range slices.Chunk(waiting, reportsPerWrite(s.db.Dialect())) {
			if err := s.tag(ctx, some); err != nil {
				return err
			}
		}
	}
}

// tag reads the reports' words before its transaction begins.
func (s *Service) tag(ctx context.Context, some []report) error {
	keys, judged := make([]Key, len(some)), make([]reading, len(some))
	for i, r := range some {
		keys[i], judged[i] = r.key, r.read()
	}
	return s.write(ctx, keys, func(ctx context.Context, w *writer) error {
		for _, r := range judged {
			// One that was corrected meanwhile comes again in the next batch.
			if w.reports[r.key] == r.report {
				if err := w.put(ctx, r, w.before[r.key].Correction); err != nil {
					return err
				}
			}
		}
		return nil
	})
}

func (s *Service) nextBatch(ctx context.Context) ([]report, error) {
	for _, condition := range []string{"tag_version = 0", "tag_version < " + strconv.Itoa(tagger.Version)} {
		for _, d := range []dataSet{texts, articles} {
			waiting, err := d.All(ctx, s.db, "WHERE m."+condition+" ORDER BY m.tag_version, m."+d.id+" LIMIT ?", batchSize)
			if err != nil || len(waiting) > 0 {
				return waiting, err
			}
		}
	}
	return nil, nil
}

// Correct sets some of an article's tags, which then survive every retagging. nil gives them back to the rules.
func (s *Service) Correct(ctx context.Context, articleID string, c *Correction) (Explained, error) {
	key := ArticleKey(articleID)
	err := s.write(ctx, []Key{key}, func(ctx context.Context, w *writer) error {
		r, found := w.reports[key]
		if !found {
			return apperr.New(apperr.NotFound, "ARTICLE_NOT_FOUND", "there is no article %q", articleID)
		}
		merged, err := c.over(ctx, w.tx, w.before[key].Correction)
		if err != nil {
			return err
		}
		return w.put(ctx, r.read(), merged)
	})
	if err != nil {
		return Explained{}, err
	}
	all, err := Of(ctx, s.db, []Key{key})
	return all[key], err
}

// over checks a correction, and returns it laid over an earlier one, with codes for its regions.
func (c *Correction) over(ctx context.Context, q db.Querier, earlier *Correction) (*Correction, error) {
	if c == nil {
		return nil, nil
	}
	merged := *cmp.Or(earlier, &Correction{})
	merged.Incident = cmp.Or(c.Incident, merged.Incident)
	if c.Regions != nil {
		codes := []string{}
		for _, typed := range *c.Regions {
			region, err := findRegion("regions", typed)
			if err != nil {
				return nil, err
			}
			if !slices.Contains(codes, string(region)) {
				codes = append(codes, string(region))
			}
		}
		merged.Regions = &codes
	}
	if c.Kinds != nil {
		kinds, err := findKinds(ctx, q, "kinds", *c.Kinds)
		if err != nil {
			return nil, err
		}
		merged.Kinds = new(append([]string{}, kinds...))
	}
	return &merged, nil
}

// writer changes some reports' tags within one transaction.
type writer struct {
	tx *db.Tx
	// reports and before are what was stored when the lock was taken.
	reports map[Key]report
	before  map[Key]stored
	after   []stored
	counts  map[cell]tally
	// shrunk are the incidents that have lost a report.
	shrunk db.List[int64]
}

func (s *Service) write(ctx context.Context, keys []Key, change func(context.Context, *writer) error) error {
	return s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		w := &writer{tx: tx, counts: map[cell]tally{}}
		_, err := db.Value[int](ctx, tx, "SELECT id FROM news_tagging_lock WHERE id = 1 FOR UPDATE")
		if err == nil {
			w.reports, err = readReports(ctx, tx, keys, " FOR UPDATE OF m")
		}
		if err == nil {
			w.before, err = storedOf(ctx, tx, keys)
		}
		if err == nil {
			err = change(ctx, w)
		}
		if err != nil {
			return err
		}
		return errors.Join(w.save(ctx), s.tellWatches(ctx, w))
	})
}

// put gives a report its tags. It stays in its incident for as long as its main place and kind do.
func (w *writer) put(ctx context.Context, r reading, c *Correction) (err error) {
	v := r.verdict.corrected(c)
	before, wasStored := w.before[r.key]
	after := stored{key: r.key, at: r.at, verdict: v}
	if before.incidentID != nil && v.Incident && after.mainRegion() == before.mainRegion() &&
		after.mainKind() == before.mainKind() {
		after.incidentID = before.incidentID
	} else if before.incidentID != nil {
		w.shrunk = append(w.shrunk, *before.incidentID)
	}
	if v.Incident && after.incidentID == nil {
		after.incidentID, err = w.join(ctx, r.incidentUnder(after))
	}
	if wasStored {
		w.countReport(before, -1)
		err = errors.Join(err, w.tx.Exec(ctx,
			"DELETE FROM news_facets WHERE facet IN (?) AND is_text = ? AND reported_at = ? AND report_id = ?",
			db.List[string](before.facets()), r.key.IsText(), before.at, r.key))
	}
	w.countReport(after, 1)
	w.after = append(w.after, after)
	return err
}

func (w *writer) save(ctx context.Context) error {
	var (
		rows, facets [][]any
		keys         []Key
	)
	for _, s := range w.after {
		keys = append(keys, s.key)
		rows = append(rows, []any{s.key, s.at, s.mainRegion(), s.mainKind(), s.incidentID, db.JSON(&s.verdict)})
		for _, facet := range s.facets() {
			facets = append(facets, []any{facet, s.at, s.key, s.key.IsText(), betweenCommas(s.Kinds...), s.incidentID})
		}
	}
	// Once a statement fails, the later ones return its error.
	_ = w.tx.UpsertRows(ctx, "news_reports (report_id, reported_at, region, kind, incident_id, tags)", rows, db.Upsert{
		Key: "report_id", Set: `reported_at = excluded.reported_at, region = excluded.region, kind = excluded.kind,
			incident_id = excluded.incident_id, tags = excluded.tags`,
	})
	_ = w.tx.InsertRows(ctx, "news_facets (facet, reported_at, report_id, is_text, kinds, incident_id)", facets)
	for _, d := range []dataSet{articles, texts} {
		if ids := d.idsIn(keys); ids != nil {
			_ = w.tx.Exec(ctx, "UPDATE "+d.marked+" SET tag_version = ? WHERE "+d.id+" IN (?)", tagger.Version, ids)
		}
	}
	return errors.Join(w.rebuildShrunk(ctx), w.saveCounts(ctx), w.tx.Err())
}

func betweenCommas(kinds ...string) string { return "," + strings.Join(kinds, ",") + "," }
