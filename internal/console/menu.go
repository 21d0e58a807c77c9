package console

import (
	"net/url"
	"slices"
	"strings"
)

type section struct {
	name  phrase
	pages []menuPage
}

type menuPage struct {
	name          phrase
	path, service string
}

var sections = []section{
	{"Overview", []menuPage{{"Health", "", here}, {"Alerts", "alerts", chosenDatabase}, {"Audit", "audit", chosenDatabase}}},
	{"Crawl", []menuPage{
		{"Sellers", "crawl/sellers", crawlService}, {"Runs", "crawl/runs", crawlService}, {"Tasks", "crawl/tasks", crawlService},
		{"Products", "crawl/products", crawlService}, {"Changes", "crawl/changes", crawlService},
	}},
	{"News", []menuPage{
		{"Articles", "news/articles", newsService}, {"Revisions", "news/revisions", newsService},
		{"Runs", "news/runs", newsService}, {"Rejected rows", "news/rejected", newsService},
	}},
	{"Shop", []menuPage{
		{"Orders", "shop/orders", "order"}, {"Payments", "shop/payments", "payment"}, {"Products", "shop/products", "product"},
		{"Stores", "shop/stores", "store"}, {"Daily sales", "shop/sales", "analytics"},
	}},
	{"Backbone", []menuPage{
		{"Subscriptions", "subscriptions", chosenDatabase}, {"Dead letters", "dead-letters", here}, {"Jobs", "jobs", chosenDatabase},
		{"Webhooks", "webhooks", chosenDatabase}, {"Traces", "traces", chosenDatabase},
	}},
}

type link struct {
	Text, URL string
	Current   bool
}

// menu holds the sections, the pages of the current one and, for a page of one database, the others.
type menu struct {
	Sections, Pages, Databases []link
}

// menu leaves out the pages of services that the visitor may not use, or that run nowhere. With peers, any may run somewhere.
func (c *console) menu(v *visit) (m menu) {
	if v.Scope == "" {
		return m
	}
	peers, at := c.Peers.URLs(), strings.TrimPrefix(v.r.URL.Path, Path)
	for _, s := range sections {
		var pages []link
		for _, p := range s.pages {
			if !v.mayUse(p.service) {
				continue
			}
			if len(peers) == 0 && !v.forwarded && !slices.Contains(append([]string{here, chosenDatabase}, c.Services...), p.service) {
				continue
			}
			pages = append(pages, link{v.say(p.name), Path + p.path, at == p.path || strings.HasPrefix(at, p.path+"/")})
			if at == p.path && p.service == chosenDatabase && len(peers) > 0 {
				m.Databases = databaseLinks(v, peers)
			}
		}
		current := slices.ContainsFunc(pages, func(l link) bool { return l.Current })
		if current {
			m.Pages = pages
		}
		if len(pages) > 0 {
			m.Sections = append(m.Sections, link{v.say(s.name), pages[0].URL, current})
		}
	}
	return m
}

func databaseLinks(v *visit, peers []string) []link {
	links := []link{{v.say("This database"), v.addressWith(nil), v.Query("peer") == ""}}
	for _, peer := range peers {
		links = append(links, link{peer, v.addressWith(url.Values{"peer": {peer}}), v.Query("peer") == peer})
	}
	return links
}
