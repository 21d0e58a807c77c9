package pages

import (
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/news/collector"
	"github.com/pabal-dev/pabal/internal/news/tagging"
)

// incidentsInLead is how many incidents the overview shows.
const incidentsInLead = 3

type leadView struct {
	Enabled   bool
	Incidents []tagging.Incident
}

func (p pages) lead(v *console.Visit) (leadView, error) {
	latest := db.Paging{Size: incidentsInLead, CountUpTo: incidentsInLead}
	found, err := p.collector.Incidents(v.Context(), collector.Query{Incidents: true}, latest)
	return leadView{p.collector.Enabled(), found.Content}, err
}
