package pages

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/news/collector"
	"github.com/pabal-dev/pabal/internal/news/query"
	"github.com/pabal-dev/pabal/internal/news/regions"
	"github.com/pabal-dev/pabal/internal/news/tagger"
	"github.com/pabal-dev/pabal/internal/news/tagging"
	"github.com/pabal-dev/pabal/internal/platform/lang"
)

// queryOf reads the filters that every list of news has.
func queryOf(v *console.Visit) collector.Query {
	return collector.Query{
		Words: v.Words(), From: v.Query("from"), To: v.Query("to"), Region: v.Query("region"),
		Kinds: v.Queries("kind"), Incidents: v.Query("incidents") != "",
	}
}

// filters is what the template news-filters and the links around a list need.
type filters struct {
	// Asked is the query with its place and kinds as they were understood.
	Asked  collector.Query
	region regions.Code
	// CollectedFrom is set if the query reaches before that day.
	CollectedFrom *collector.Day
}

func filtersOf[T any](p pages, v *console.Visit, q collector.Query, found collector.Found[T]) (filters, error) {
	understood, err := tagging.ReadFilter(v.Context(), p.DB, q.Region, q.Kinds)
	region, _ := regions.Of(understood.Region)
	q.Region, q.Kinds = region.Name, understood.Kinds
	f := filters{Asked: q, region: region.Code}
	if found.Notice != nil {
		f.CollectedFrom = found.CollectedFrom
	}
	return f, err
}

// Link returns the address of another page with the same filters.
func (f filters) Link(page string) string { return linkTo(page, f.Asked) }

func linkTo(page string, q collector.Query) string {
	return console.Path + "news/" + page + "?" + q.Values().Encode()
}

// WatchLink leads to a new watch, which has no period.
func (f filters) WatchLink() string {
	return console.NewWatchLink(service, collector.Query{Words: f.Asked.Words, Region: f.Asked.Region, Kinds: f.Asked.Kinds}.Values())
}

// Kinds are the choices of kind.
func (f filters) Kinds() []string {
	all := tagger.Kinds()
	return append(all, slices.DeleteFunc(slices.Clone(f.Asked.Kinds), func(k string) bool { return slices.Contains(all, k) })...)
}

// Asks reports whether a kind is chosen.
func (f filters) Asks(kind string) bool { return slices.Contains(f.Asked.Kinds, kind) }

// Places are the names that the input of a place suggests.
func (filters) Places() []string { return placeNames(regions.Provinces()) }

func placeNames(some []regions.Region) (names []string) {
	for _, region := range some {
		names = append(append(names, region.Name), placeNames(region.Code.Children())...)
	}
	return names
}

// wanted returns the words of a search that are to be highlighted.
func wanted(typed string) string {
	parsed, _ := query.Parse(typed) // one that is refused has none
	return strings.Join(parsed.Wanted(), " ")
}

func kindIn(language lang.Code, kind string) string {
	if language == lang.English {
		return tagger.EnglishKind(kind)
	}
	return kind
}

// placeIn returns a division's short name. Only the provinces have one in English.
func placeIn(language lang.Code, code regions.Code) string {
	if language == lang.English {
		return cmp.Or(code.English(), code.Short())
	}
	return code.Short()
}
