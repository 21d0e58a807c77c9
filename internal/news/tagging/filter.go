package tagging

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/news/regions"
	"github.com/pabal-dev/pabal/internal/news/tagger"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

// Filter selects reports by their tags and time; a zero field matches all.
type Filter struct {
	// Region includes what lies within it.
	Region regions.Code
	// Kinds are alternatives.
	Kinds     []string
	Incidents bool
	// Until is the first moment that is left out.
	Since, Until time.Time
}

// ReadFilter checks a region and some kinds, as a person typed them.
func ReadFilter(ctx context.Context, q db.Querier, region string, kinds []string) (f Filter, err error) {
	if strings.TrimSpace(region) != "" {
		if f.Region, err = findRegion("region", region); err != nil {
			return f, err
		}
	}
	f.Kinds, err = findKinds(ctx, q, "kind", kinds)
	return f, err
}

func findRegion(field, typed string) (regions.Code, error) {
	typed = text.Excerpt(text.Name(typed), 200)
	found := regions.Find(typed)
	choices := make([]string, len(found))
	for i, region := range found {
		choices[i] = fmt.Sprintf("%s (%s)", region.Name, region.Code)
	}
	switch len(found) {
	case 0:
		return "", apperr.InvalidField(field, "UNKNOWN_REGION",
			"%q is no 시도 or 시군구; give a name such as 강원 or 청주시, or its code", typed)
	case 1:
		return found[0].Code, nil
	}
	return "", apperr.InvalidField(field, "AMBIGUOUS_REGION", "%q could be %s", typed, strings.Join(choices, ", "))
}

const maxKinds = 50

// everydayKinds leads from other common words to the ministry's.
var everydayKinds = map[string]string{"침수": "홍수", "수해": "홍수", "폭우": "호우", "폭설": "대설"}

// findKinds takes the ministry's words or their English labels, one or several with commas in each value. The
// ministry's list is open, so a kind that an emergency text has had counts too.
func findKinds(ctx context.Context, q db.Querier, field string, values []string) (kinds []string, _ error) {
	for _, typed := range strings.SplitN(strings.Join(values, ","), ",", maxKinds) {
		if typed = text.Excerpt(text.Name(typed), 64); typed == "" {
			continue
		}
		all, typed := tagger.Kinds(), cmp.Or(everydayKinds[typed], typed)
		if i := slices.IndexFunc(all, func(k string) bool { return strings.EqualFold(tagger.EnglishKind(k), typed) }); i >= 0 {
			typed = all[i]
		}
		if !slices.Contains(all, typed) {
			seen, err := db.Value[bool](ctx, q, "SELECT EXISTS (SELECT 1 FROM news_facets WHERE facet = ?)", ofKind+typed)
			if err != nil {
				return nil, err
			}
			if !seen {
				return nil, apperr.InvalidField(field, "UNKNOWN_KIND", "%q is no kind; those are %s", typed, strings.Join(all, ", "))
			}
		}
		if !slices.Contains(kinds, typed) {
			kinds = append(kinds, typed)
		}
	}
	return kinds, nil
}

// ByTags reports whether it asks about more than time.
func (f Filter) ByTags() bool { return f.Region != "" || len(f.Kinds) > 0 || f.Incidents }

// facets are those of which a report must have one. The narrowest sort of facet that is asked for is used.
func (f Filter) facets(m Medium) (facets db.List[string]) {
	switch {
	case f.Region != "":
		facets = append(facets, string(f.Region))
		for _, around := range f.Region.Ancestors() {
			if m == Texts {
				facets = append(facets, toAllOf+string(around))
			}
		}
	case len(f.Kinds) > 0:
		for _, kind := range f.Kinds {
			facets = append(facets, ofKind+kind)
		}
	default:
		facets = append(facets, ofIncident)
	}
	return facets
}

func (f Filter) where(m Medium) db.Filter {
	where := db.Filter{}.And("facet IN (?) AND is_text = ?", f.facets(m), m == Texts).
		AndIf(!f.Since.IsZero(), "reported_at >= ?", f.Since).AndIf(!f.Until.IsZero(), "reported_at < ?", f.Until).
		AndIf(f.Incidents, "incident_id IS NOT NULL")
	if f.Region == "" || len(f.Kinds) == 0 {
		return where
	}
	var either db.Filter
	for _, kind := range f.Kinds {
		either = either.AndContains("kinds", betweenCommas(kind))
	}
	return where.AndAnyOf(either)
}

// matches is the filter for one report that is at hand.
func (f Filter) matches(s stored) bool {
	has := func(facets []string) bool {
		return slices.ContainsFunc(s.facets(), func(facet string) bool { return slices.Contains(facets, facet) })
	}
	return (f.Region == "" || has(f.facets(s.key.medium()))) && (!f.Incidents || s.incidentID != nil) &&
		(len(f.Kinds) == 0 || has(Filter{Kinds: f.Kinds}.facets(Articles)))
}

// Hit is a report that was found.
type Hit struct {
	Key Key
	At  time.Time
}

func hitFields(h *Hit) []any { return []any{&h.At, &h.Key} }

// Selection holds reports, each with the id of its incident, or 0 if it reports none.
type Selection map[Key]int64

// Admits reports whether a report is among them. The nil Selection stands for all reports.
func (s Selection) Admits(key Key) bool {
	_, among := s[key]
	return among || s == nil
}

// Select returns every article, or every text, that a filter by tags matches.
func Select(ctx context.Context, q db.Querier, f Filter, m Medium) (Selection, error) {
	where := f.where(m)
	return db.Pairs[Key, int64](ctx, q, "SELECT report_id, COALESCE(incident_id, 0) FROM news_facets"+where.Where(),
		where.Args()...)
}

// Latest returns at least the latest few of the articles or texts that a filter by tags matches, in no order, and
// counts them all.
func Latest(ctx context.Context, q db.Querier, f Filter, m Medium, few int) (hits []Hit, total int64, _ error) {
	for _, where := range f.parts(m) {
		distinct, counted := "", "*"
		if m == Texts && f.Region != "" { // a text may be under several of the facets
			distinct, counted = "DISTINCT ", "DISTINCT report_id"
		}
		some, err := db.All(ctx, q, hitFields, "SELECT "+distinct+"reported_at, report_id FROM news_facets"+where.Where()+
			" ORDER BY reported_at DESC, report_id DESC LIMIT ?", where.Args(few)...)
		count := int64(len(some))
		if err == nil && len(some) == few {
			count, err = db.Value[int64](ctx, q, "SELECT COUNT("+counted+") FROM news_facets"+where.Where(), where.Args()...)
		}
		if err != nil {
			return nil, 0, err
		}
		hits, total = append(hits, some...), total+count
	}
	return hits, total, nil
}

// parts splits a filter of several kinds into conditions that share no report, and that the key gives in order.
func (f Filter) parts(m Medium) (parts []db.Filter) {
	if f.Region != "" || len(f.Kinds) < 2 {
		return []db.Filter{f.where(m)}
	}
	for i, kind := range f.Kinds {
		one := f
		one.Kinds = []string{kind}
		where := one.where(m)
		for _, earlier := range f.Kinds[:i] {
			where = where.And("REPLACE(kinds, ?, '') = kinds", betweenCommas(earlier))
		}
		parts = append(parts, where)
	}
	return parts
}
