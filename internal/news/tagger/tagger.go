// Package tagger finds where a news text happened, its kinds of disaster, and whether it reports an incident.
package tagger

import "github.com/pabal-dev/pabal/internal/news/regions"

// Version is that of the rules. Raise it with any change to them, so that stored texts are tagged again.
const Version = 1

// Tags is what a text is about. Its slices are never nil, and have the main tag first.
type Tags struct {
	Regions  []regions.Region `json:"regions"`
	Kinds    []string         `json:"kinds"`
	Incident bool             `json:"incident"`
	Why      []Cause          `json:"-"`
}

// Cause is the reason for one tag.
type Cause struct {
	Tag   string // a region's code, a kind, or "incident"
	Words string // a short excerpt of the text
}

// Tag tags an article. With no title, content may be a headline, a sentence, an article or an emergency text.
func Tag(title, content string) Tags {
	tags := Tags{Regions: []regions.Region{}, Kinds: []string{}, Why: []Cause{}}
	t := read(title, content)
	if len(t.sentences) == 0 {
		return tags
	}
	because := func(tag string, h hit) {
		words := t.sender
		if h.end > 0 {
			words = excerpt(t.s, h.start, h.end)
		}
		tags.Why = append(tags.Why, Cause{tag, words})
	}

	words := t.literalKinds()
	event, incident := t.incident(words)
	places, abroad := t.places(incident)
	for _, p := range places {
		region, _ := regions.Of(p.code)
		tags.Regions = append(tags.Regions, region)
		because(string(p.code), p.hit)
	}
	for _, k := range t.rankKinds(words, incident) {
		tags.Kinds = append(tags.Kinds, k.name)
		because(k.name, k.first)
	}
	// An event abroad keeps its kinds, but is no incident.
	if tags.Incident = incident && !abroad; tags.Incident {
		if len(tags.Kinds) == 0 {
			tags.Kinds = append(tags.Kinds, other)
			because(other, event)
		}
		because("incident", event)
	}
	return tags
}
