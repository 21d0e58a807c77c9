package console

import (
	"cmp"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/ops"
	"github.com/pabal-dev/pabal/internal/backbone/token"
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
	c.Page("traces/{id}", Show(here, "trace", func(v *Visit) (timeline, error) {
		return c.timeline(v, c.ViewFor(v.Scope), pageSize)
	}))
}

// storySize is how many events a page of a Timeline holds before they are folded.
const storySize = 100

// Timeline is the part that tells the story of the id in the path, in a template that wraps "timeline". Whoever may
// use the service sees it, so an earlier part of the page must have checked that the id is one of the service's.
func (c *Console) Timeline(service, name string) Part {
	return Gather(service, name, func(v *Visit) (timeline, error) {
		t, err := c.timeline(v, c.ViewFor(token.Admin), storySize)
		if !v.Operator() { // the bus's workings are not the staff's to see
			t.Rows = slices.DeleteFunc(t.Rows, func(e timelineEvent) bool { return e.Words == "" })
			for i := range t.Rows {
				t.Rows[i].Attempts, t.Rows[i].Pending, t.Rows[i].Payload = nil, nil, nil
			}
		}
		t.Rows = fold(v, t.Rows)
		return t, err
	})
}

// Narration is what an event means to a person.
type Narration struct {
	Words, Tone string
	// Repeats, if set, has a %d for their number, and stands for a run of events that all have it.
	Repeats Phrase
}

// fold makes one row of each run of repeats. A dead letter keeps a row of its own.
func fold(v *Visit, events []timelineEvent) (rows []timelineEvent) {
	for len(events) > 0 {
		first, run := events[0], 1
		for first.Repeats != "" && run < len(events) && events[run].Repeats == first.Repeats {
			run++
		}
		if run > 1 {
			first.Words, first.Folded = v.Say(first.Repeats, run), events[:run]
		}
		rows, events = append(rows, first), events[run:]
	}
	return rows
}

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
	// Narration has no words unless an application can tell what happened.
	Narration
	// Folded are the events that this row stands for, if it stands for several.
	Folded []timelineEvent
	// After is the time since the page's first event.
	After time.Duration
}

// IsRoutine reports whether its words say all that happened, so that the bus's own names can stay out of sight.
func (e timelineEvent) IsRoutine() bool {
	return e.Words != "" && len(e.Pending) == 0 &&
		!slices.ContainsFunc(e.Attempts, func(a bus.Attempt) bool { return a.Outcome != bus.Succeeded })
}

// timeline merges the events that this database and the peers hold of the id in the path.
func (c *Console) timeline(v *Visit, view ops.View, size int) (t timeline, err error) {
	t.ID = v.PathID()
	query := &ops.TraceQuery{ID: t.ID, Paging: web.Paging{Page: v.Paging().Page, Size: size}}
	found, err := view.Trace(v.Context(), query)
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
				m.Narration = section.Narrate(v, e)
			}
		}
		if m.Tone = cmp.Or(m.Tone, "plain"); isDead(e) {
			m.Tone, m.Repeats = "bad", ""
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
