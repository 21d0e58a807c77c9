package console

import (
	"cmp"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/ops"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// searchedEvents is how many of the latest events are listed and searched.
const searchedEvents = 5000

func (c *Console) addTraces() {
	c.Page("traces", Show(chosenDatabase, "traces", func(v *Visit) (eventList, error) {
		page, err := c.ViewFor(v.Scope).LatestEvents(v.Context(), v.Query("topic"), v.Words(), searchedEvents, v.Paging())
		return eventList{ListOf(v, page), namesAsOptions(c.Webhooks.Topics()), searchedEvents}, err
	}))
	c.signedIn("GET "+Path+"trace", func(v *Visit) error {
		return v.GoTo(nil, Path+"traces/"+pathSegment(v.Query("id")), "")
	})
	c.Page("traces/{id}", c.Timeline("trace"))
}

// Timeline is the part that shows the events about the id in the path, in a template that wraps "timeline".
func (c *Console) Timeline(name string) Part { return Show(here, name, c.timeline) }

type eventList struct {
	Listing[bus.TracedEvent]
	Topics []Option
	Depth  int
}

type timeline struct {
	Listing[timelineEvent]
	ID          string
	Unreachable []string
	Truncated   bool
	// Pruned means that all its events, or its first ones, are past the retention and gone.
	Pruned bool
}

// timelineEvent is one event of a timeline.
type timelineEvent struct {
	bus.TracedEvent
	// Words say what happened, if an application can tell.
	Words string
	Tone  string
	// After is the time since the page's first event.
	After time.Duration
}

// timeline merges the events that this database and the peers hold of the id in the path.
func (c *Console) timeline(v *Visit) (t timeline, err error) {
	t.ID = v.PathID()
	query := &ops.TraceQuery{ID: t.ID, Paging: web.Paging{Page: v.Paging().Page, Size: pageSize}}
	found, err := c.ViewFor(v.Scope).Trace(v.Context(), query)
	if apperr.Is(err, apperr.NotFound) {
		t.Pruned = c.PastRetention(v, t.ID)
		return t, nil
	}
	if found.First && len(found.Content) > 0 && c.PastRetention(v, t.ID) {
		t.Pruned = found.Content[0].CreatedAt.Sub(TimeOfID(t.ID)) > time.Minute // the first event is as old as its subject
	}
	moments := Map(found.Content, func(e bus.TracedEvent) timelineEvent {
		m := timelineEvent{TracedEvent: e, After: e.CreatedAt.Sub(found.Content[0].CreatedAt).Round(time.Millisecond)}
		for _, section := range c.sections {
			if section.Narrate != nil && m.Words == "" {
				m.Words, m.Tone = section.Narrate(v, e)
			}
		}
		if m.Tone = cmp.Or(m.Tone, "plain"); isDead(e) {
			m.Tone = "bad"
		}
		return m
	})
	t.Listing = ListOf(v, db.WithContent(found.Page, moments))
	t.Unreachable, t.Truncated = found.UnreachablePeers, found.Truncated
	return t, err
}

// isDead reports whether any subscription's last attempt made the event a dead letter.
func isDead(e bus.TracedEvent) bool {
	last := map[string]bus.Outcome{}
	for _, a := range e.Attempts {
		last[a.Subscription] = a.Outcome
	}
	return slices.ContainsFunc(e.Attempts, func(a bus.Attempt) bool { return last[a.Subscription] == bus.Dead })
}

// TimeOfID returns the time in a version 7 UUID, or the zero time for any other text.
func TimeOfID(id string) time.Time {
	parsed, err := uuid.Parse(id)
	if err != nil || parsed.Version() != 7 {
		return time.Time{}
	}
	return time.Unix(parsed.Time().UnixTime())
}

// PastRetention reports whether an id is so old that its records may have been pruned. Once they are gone, this is
// the only way to tell their id from a mistyped one.
func (c *Console) PastRetention(v *Visit, id string) bool {
	made := TimeOfID(id)
	return !made.IsZero() && v.now().Sub(made) > c.Retention
}
