package pages

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/news/collector"
	"github.com/pabal-dev/pabal/internal/news/regions"
	"github.com/pabal-dev/pabal/internal/news/tagging"
)

func (p pages) addPlaces() {
	p.Page("news/places", console.Show(service, "places", p.places))
	p.Page("news/incidents", console.Show(service, "incidents", p.incidents))
	p.Page("news/incidents/{id}", console.Show(service, "incident", p.incident))
	console.Export(p.Console, "news-counts", service, func(v *console.Visit, each func([]tagging.Count) error) error {
		counts, err := p.collector.Counts(v.Context(), queryOf(v), []string{"region", "kind", "month"})
		if err != nil {
			return err
		}
		return each(counts.Content)
	})
}

// share is how many incidents a place or a kind has, with the way to their list.
type share struct {
	Name, Link string
	Count      int64
	// Percent is of the largest share beside it.
	Percent int64
}

// Shade is from 0, for no incident, to 4.
func (s share) Shade() int64 { return (s.Percent + 24) / 25 }

// breakdown splits the incidents of a query by kind, and by the divisions directly within its place.
type breakdown struct {
	Total, Placeless int64
	ByPlace, ByKind  []share
	places           map[regions.Code]share
}

func (p pages) breakDown(v *console.Visit, q collector.Query) (b breakdown, f filters, _ error) {
	counts, err := p.collector.CountIncidents(v.Context(), q, tagging.Grouping{Region: true, Kind: true})
	if err == nil {
		f, err = filtersOf(p, v, q, counts)
	}
	parts := regions.Provinces()
	if f.region != "" {
		parts = f.region.Children()
	}
	byPlace, byKind := map[regions.Code]int64{}, map[string]int64{}
	for _, c := range counts.Content {
		b.Total += c.Incidents
		if c.Kind != nil {
			byKind[*c.Kind] += c.Incidents
		}
		if c.RegionCode == nil {
			b.Placeless += c.Incidents
		} else if i := slices.IndexFunc(parts, func(r regions.Region) bool { return r.Code.Contains(*c.RegionCode) }); i >= 0 {
			byPlace[parts[i].Code] += c.Incidents
		}
	}
	b.places = map[regions.Code]share{}
	for _, part := range parts {
		narrowed := f.Asked
		narrowed.Region = part.Name
		b.places[part.Code] = shareOf(byPlace, part.Code, placeIn(v.Code, part.Code), narrowed)
	}
	for kind := range byKind {
		narrowed := f.Asked
		narrowed.Kinds = []string{kind}
		b.ByKind = append(b.ByKind, shareOf(byKind, kind, kindIn(v.Code, kind), narrowed))
	}
	b.ByPlace, b.ByKind = largestFirst(slices.Collect(maps.Values(b.places))), largestFirst(b.ByKind)
	return b, f, err
}

func shareOf[K comparable](counts map[K]int64, key K, name string, q collector.Query) share {
	most := slices.Max(append(slices.Collect(maps.Values(counts)), 1))
	return share{Name: name, Link: linkTo("incidents", q), Count: counts[key], Percent: (100*counts[key] + most - 1) / most}
}

func largestFirst(shares []share) []share {
	slices.SortFunc(shares, func(a, b share) int { return cmp.Or(cmp.Compare(b.Count, a.Count), cmp.Compare(a.Name, b.Name)) })
	return slices.DeleteFunc(shares, func(s share) bool { return s.Count == 0 })
}

type placesView struct {
	filters
	breakdown
	// Tiles holds the provinces in their rough positions, row by row, unless a place is chosen.
	Tiles []tile
}

type tile struct {
	share
	Column, Row int
}

func (p pages) places(v *console.Visit) (view placesView, err error) {
	if view.breakdown, view.filters, err = p.breakDown(v, queryOf(v)); err != nil {
		return view, err
	}
	if view.region != "" {
		if len(view.ByPlace) == 0 && view.Total > 0 { // it has no parts, or no report names one
			view.ByPlace = []share{{Name: view.Asked.Region, Link: view.Link("incidents"), Count: view.Total, Percent: 100}}
		}
		return view, nil
	}
	for code, s := range view.places {
		column, row := code.Tile()
		view.Tiles = append(view.Tiles, tile{s, column, row})
	}
	slices.SortFunc(view.Tiles, func(a, b tile) int { return cmp.Or(a.Row-b.Row, a.Column-b.Column) })
	return view, nil
}

type incidentList struct {
	console.Listing[tagging.Incident]
	filters
	breakdown
}

func (p pages) incidents(v *console.Visit) (list incidentList, err error) {
	q := queryOf(v)
	q.Incidents = true
	var (
		found   collector.Found[tagging.Incident]
		listing errgroup.Group
	)
	ctx, paging := v.Context(), v.Paging()
	listing.Go(func() (err error) { // beside the breakdown, as each makes the search
		found, err = p.collector.Incidents(ctx, q, paging)
		return err
	})
	list.breakdown, list.filters, err = p.breakDown(v, q)
	if err := cmp.Or(listing.Wait(), err); err != nil {
		return list, err
	}
	list.Listing = console.ListOf(v, found.Page)
	return list, nil
}

type incidentView struct {
	tagging.Incident
	// Alike selects the incidents of the same place and kind.
	Alike filters
}

func (p pages) incident(v *console.Visit) (incidentView, error) {
	found, err := p.collector.Tags.FindIncident(v.Context(), v.ID())
	view := incidentView{Incident: found}
	if view.Alike.Asked.Kinds = strings.Fields(found.Kind); found.Region != nil {
		view.Alike.Asked.Region = found.Region.Name
	}
	return view, err
}
