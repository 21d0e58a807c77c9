package console

import (
	"html/template"
	"io/fs"
	"net/url"
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
)

// Section is one entry of the top menu, with all that its pages need from the frame.
type Section struct {
	Name Phrase
	Menu []MenuItem
	// Files holds templates/*.html, and ko.toml with the Korean of their phrases and of the application's errors.
	Files fs.FS
	Funcs template.FuncMap
	// Kits are what the section shares with the application's sites.
	Kits []Kit
	// Lead is the section's card at the top of the overview: what the application does, and what its users came for.
	Lead []Part
	// Health are the section's cards on the overview.
	Health []Part
	// Readable names the services whose pages a read token may open. All others are for admins.
	Readable []string
	Staff    *Staff

	// Statuses gives the words of status codes. One that is missing shows as its code.
	Statuses map[string]Meaning
	// Labels gives the label of each field of the API that an error may name.
	Labels map[string]Phrase
	// InputAtFault maps a conflict's code to the field that caused it. The API names fields only for malformed input.
	InputAtFault map[string]string
	// Narrate says what an event of a timeline means, or returns no words for one that is not the application's.
	Narrate func(*Visit, bus.TracedEvent) Narration
}

func (s Section) kits() []Kit {
	return append(slices.Clip(s.Kits),
		Kit{Files: s.Files, Funcs: s.Funcs, Statuses: s.Statuses, Labels: s.Labels, InputAtFault: s.InputAtFault})
}

// MenuItem is a page in the menu.
type MenuItem struct {
	name          Phrase
	path, service string
}

// Item returns the menu's entry for the page at a path, which needs a service.
func Item(name Phrase, path, service string) MenuItem { return MenuItem{name, path, service} }

func overviewSection() Section {
	return Section{
		Name: Phrase("Overview"), Files: embedded, Statuses: sharedStatuses, Labels: sharedLabels,
		Readable: []string{here, chosenDatabase},
		Menu: []MenuItem{
			Item("Health", "", here), Item("Alerts", "alerts", chosenDatabase), Item("Audit", "audit", chosenDatabase),
		},
	}
}

func backboneSection() Section {
	return Section{Name: Phrase("Backbone"), Menu: []MenuItem{
		Item("Subscriptions", "subscriptions", chosenDatabase), Item("Dead letters", "dead-letters", here),
		Item("Jobs", "jobs", chosenDatabase), Item("Webhooks", "webhooks", chosenDatabase),
		Item("Traces", "traces", chosenDatabase),
	}}
}

type link struct {
	Text, URL string
	Current   bool
}

// menu holds the sections, the pages of the current one and, for a page of one database, the others.
type menu struct {
	Sections, Pages, Databases []link
}

type layout struct {
	Document
	Version string
	Menu    menu
	Demo    bool
}

func (c *Console) layoutOf(v *Visit) layout {
	return layout{v.Document(), c.Version, c.menu(v), c.isDemo()}
}

// isDemo relies on the demo being the only server that invites.
func (c *Console) isDemo() bool { return c.Invitation.Ticket != "" }

// menu leaves out the pages of services that the visitor may not use, or that are known to run nowhere.
func (c *Console) menu(v *Visit) (m menu) {
	if v.Scope == "" {
		return m
	}
	peers, at := c.Peers.URLs(), strings.TrimPrefix(v.r.URL.Path, Path)
	for _, s := range c.sections {
		var pages []link
		for _, p := range s.Menu {
			mayRun := len(peers) > 0 || v.forwarded || c.runsHere(p.service)
			if !mayRun || !c.mayUse(v, p.service) {
				continue
			}
			pages = append(pages, link{v.Say(p.name), Path + p.path, at == p.path || strings.HasPrefix(at, p.path+"/")})
			if at == p.path && p.service == chosenDatabase && len(peers) > 0 {
				m.Databases = databaseLinks(v, peers)
			}
		}
		current := slices.ContainsFunc(pages, func(l link) bool { return l.Current })
		if current {
			m.Pages = pages
		}
		if len(pages) > 0 {
			m.Sections = append(m.Sections, link{v.Say(s.Name), pages[0].URL, current})
		}
	}
	return m
}

func databaseLinks(v *Visit, peers []string) []link {
	links := []link{{v.Say("This database"), v.addressWith(nil), v.Query("peer") == ""}}
	for _, peer := range peers {
		links = append(links, link{peer, v.addressWith(url.Values{"peer": {peer}}), v.Query("peer") == peer})
	}
	return links
}
