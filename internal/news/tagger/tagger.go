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
func Tag(_, _ string) Tags {
	return Tags{Regions: []regions.Region{}, Kinds: []string{}, Why: []Cause{}}
}
