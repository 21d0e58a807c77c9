package tagging

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/news/regions"
	"github.com/pabal-dev/pabal/internal/news/tagger"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

// report is an article or an emergency text, as the collector has stored it.
type report struct {
	key            Key
	at, storedAt   time.Time
	title, content string
	// recipients and kind are what the source says of an emergency text.
	recipients, kind string
}

// dataSet says how the reports of one table are read, and marked as tagged.
type dataSet struct {
	db.Source[report]
	// marked is the table that has tag_version, and id its key.
	marked, id string
}

var (
	articles = dataSet{marked: "news_versions", id: "article_id", Source: db.Source[report]{
		From:    "news_versions m JOIN articles a ON a.article_id = m.article_id",
		Columns: "CONCAT('a', m.article_id), written_at, created_at, title, content",
		Fields:  func(r *report) []any { return []any{&r.key, &r.at, &r.storedAt, &r.title, &r.content} },
	}}
	texts = dataSet{marked: "news_texts", id: "text_id", Source: db.Source[report]{
		From: "news_texts m", Columns: "CONCAT('t', m.text_id), sent_at, created_at, content, recipients, kind",
		Fields: func(r *report) []any { return []any{&r.key, &r.at, &r.storedAt, &r.content, &r.recipients, &r.kind} },
	}}
)

// idsIn returns the ids of those keys that are of this data set, as the argument of "IN (?)", or nil if none is.
func (d dataSet) idsIn(keys []Key) any {
	names, numbers := ArticleIDs(keys), TextIDs(keys)
	switch isTexts := d.marked == texts.marked; {
	case isTexts && numbers != nil:
		return numbers
	case !isTexts && names != nil:
		return names
	}
	return nil
}

// readReports returns those of the reports that are stored. lock is "" or " FOR UPDATE OF m".
func readReports(ctx context.Context, q db.Querier, keys []Key, lock string) (map[Key]report, error) {
	found := map[Key]report{}
	for _, d := range []dataSet{articles, texts} {
		if ids := d.idsIn(keys); ids != nil {
			some, err := d.All(ctx, q, "WHERE m."+d.id+" IN (?) ORDER BY m."+d.id+lock, ids)
			if err != nil {
				return nil, err
			}
			for _, r := range some {
				found[r.key] = r
			}
		}
	}
	return found, nil
}

// headline is an article's title, or the start of a text.
func (r report) headline() string { return cmp.Or(r.title, text.Line(text.Excerpt(r.content, 300))) }

// verdict is what the rules, and then an operator, say of a report.
type verdict struct {
	Regions    []regions.Code `json:"regions,omitempty"`
	Kinds      []string       `json:"kinds,omitempty"`
	Incident   bool           `json:"incident,omitempty"`
	Causes     []Cause        `json:"causes,omitempty"`
	Correction *Correction    `json:"correction,omitempty"`
}

// judge applies the rules. An emergency text keeps the regions and the kind that its source gives.
func (r report) judge() verdict {
	tags := tagger.Tag(r.title, r.content)
	if r.key.IsText() {
		tags.Regions, _ = regions.Recipients(r.recipients)
		tags.Kinds = strings.Fields(strings.ReplaceAll(r.kind, " ", ""))
		tags.Why = slices.DeleteFunc(tags.Why, func(c tagger.Cause) bool { return c.Tag != "incident" })
	}
	v := verdict{Kinds: tags.Kinds, Incident: tags.Incident}
	for _, region := range tags.Regions {
		v.Regions = append(v.Regions, region.Code)
	}
	for _, cause := range tags.Why {
		v.Causes = append(v.Causes, Cause{Tag: cause.Tag, Words: cause.Words})
	}
	return v
}

// corrected returns the verdict under an operator's correction, whose regions are codes.
func (v verdict) corrected(c *Correction) verdict {
	if v.Correction = c; c == nil {
		return v
	}
	if c.Regions != nil {
		v.Regions = nil
		for _, code := range *c.Regions {
			v.Regions = append(v.Regions, regions.Code(code))
		}
	}
	v.Kinds, v.Incident = *cmp.Or(c.Kinds, &v.Kinds), *cmp.Or(c.Incident, &v.Incident)
	return v
}

// stored is a row of news_reports.
type stored struct {
	key        Key
	at         time.Time
	incidentID *int64
	verdict
}

// mainRegion is the first. A text that went to several districts is about the area that holds them all, if one does.
func (s stored) mainRegion() regions.Code {
	if len(s.Regions) == 0 {
		return ""
	}
	if s.key.IsText() {
		for _, area := range append([]regions.Code{s.Regions[0]}, s.Regions[0].Ancestors()...) {
			if !slices.ContainsFunc(s.Regions, func(c regions.Code) bool { return !area.Contains(c) }) {
				return area
			}
		}
	}
	return s.Regions[0]
}

func (s stored) mainKind() string { return cmp.Or(s.Kinds...) }

var storedReports = db.Source[stored]{
	From: "news_reports", Columns: "report_id, reported_at, incident_id, tags",
	Fields: func(s *stored) []any { return []any{&s.key, &s.at, &s.incidentID, db.JSON(&s.verdict)} },
}

func storedOf(ctx context.Context, q db.Querier, keys []Key) (map[Key]stored, error) {
	rows, err := storedReports.All(ctx, q, "WHERE report_id IN (?)", db.List[Key](keys))
	byKey := make(map[Key]stored, len(rows))
	for _, row := range rows {
		byKey[row.key] = row
	}
	return byKey, err
}

// The facets other than a region's code. A report is under its regions and all that they lie in.
const (
	ofIncident = "incident"
	ofKind     = "kind "
	// toAllOf marks the regions of an emergency text, which concerns every district within them.
	toAllOf = "all "
)

func (s stored) facets() (facets []string) {
	for _, code := range s.Regions {
		for _, within := range append(code.Ancestors(), code) {
			facets = append(facets, string(within))
		}
		if s.key.IsText() {
			facets = append(facets, toAllOf+string(code))
		}
	}
	for _, kind := range s.Kinds {
		facets = append(facets, ofKind+kind)
	}
	if s.incidentID != nil {
		facets = append(facets, ofIncident)
	}
	slices.Sort(facets)
	return slices.Compact(facets)
}
