package webhook

import (
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/bus/webhook/post"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

// Status says whether a hook is called.
type Status string

// The statuses. A disabled hook's events wait until it is enabled or deleted.
const (
	Active   Status = "ACTIVE"
	Disabled Status = "DISABLED"
)

// Hook is a receiver of events. All of it is safe to show.
type Hook struct {
	ID            int64      `json:"webhookId"`
	Name          *string    `json:"name"`
	URL           string     `json:"url" doc:"With *** for each part that may be secret."`
	Topics        []string   `json:"topics" nullable:"false"`
	Status        Status     `json:"status" enum:"ACTIVE,DISABLED" doc:"Whether it is switched on. state says how it is doing."`
	State         State      `json:"state" enum:"HEALTHY,FAILING,PAUSED,DEAD_LETTERS,DISABLED"`
	Subscription  string     `json:"subscription" doc:"Its name among subscriptions and dead letters."`
	Backlog       int64      `json:"backlog" doc:"Events that it has yet to accept."`
	DeadLetters   int64      `json:"deadLetters" doc:"Events whose last attempt failed. They are not in the backlog."`
	PausedUntil   *time.Time `json:"pausedUntil" doc:"Set while its receiver's Retry-After lasts."`
	NextAttemptAt *time.Time `json:"nextAttemptAt" doc:"Set while it is failing or paused, and an event waits."`
	LastError     *string    `json:"lastError" doc:"Null unless the latest attempt failed."`
	LastSuccessAt *time.Time `json:"lastSuccessAt"`
	CreatedAt     time.Time  `json:"createdAt"`
}

// Label is what people know the hook by: its name, or else its URL.
func (h Hook) Label() string { return labelOf(h.Name, h.URL) }

func labelOf(name *string, shownURL string) string {
	if name == nil {
		return shownURL
	}
	return *name
}

// Draft is a hook to be created.
type Draft struct {
	Name, URL string
	Topics    []string
}

// Change is an edit of a hook. A nil field stays as it is.
type Change struct {
	// Name is "" to remove it.
	Name, URL *string
	Status    *Status
}

const maxNameRunes = 100

// checked validates the change, and returns it as it is stored.
func (c Change) checked() (Change, error) {
	if c.Status != nil && *c.Status != Active && *c.Status != Disabled {
		return c, apperr.InvalidField("status", "NEITHER_OF_TWO", "must be %s or %s", Active, Disabled)
	}
	if c.Name != nil {
		if c.Name = new(text.Name(*c.Name)); utf8.RuneCountInString(*c.Name) > maxNameRunes {
			return c, apperr.InvalidField("name", "WEBHOOK_NAME_TOO_LONG", "must be at most %d characters", maxNameRunes)
		}
	}
	if c.URL == nil {
		return c, nil
	}
	c.URL = new(strings.TrimSpace(*c.URL))
	return c, post.CheckURL("url", *c.URL)
}

// Created is a new hook with its signing secret, which is never shown again.
type Created struct {
	Hook
	Secret string `json:"secret" doc:"Verifies the deliveries. It is shown only here."`
}

// Filter selects hooks; an empty field matches all.
type Filter struct {
	// Words must each occur in the name, in what is shown of the URL, in a topic, or in the subscription's name.
	Words  string
	Status Status
	State  State
}

func (f Filter) matches(h Hook) bool {
	shown := text.Fold(h.Label() + " " + h.URL + " " + h.Subscription + " " + strings.Join(h.Topics, " "))
	lacks := func(word string) bool { return !strings.Contains(shown, word) }
	return (f.Status == "" || f.Status == h.Status) && (f.State == "" || f.State == h.State) &&
		!slices.ContainsFunc(strings.Fields(text.Fold(f.Words)), lacks)
}

// chooseTopics returns the wanted topics, sorted and each once.
func chooseTopics(wanted, offered []string) ([]string, error) {
	if len(wanted) == 0 {
		return nil, apperr.InvalidField("topics", "NO_TOPIC", "must name at least one of %s", strings.Join(offered, ", "))
	}
	for _, topic := range wanted {
		if slices.Contains(offered, topic) {
			continue
		}
		typed := text.Excerpt(topic, 100)
		nearest, _ := text.Nearest(typed, offered)
		return nil, apperr.InvalidField("topics", "UNKNOWN_TOPIC",
			"%q is not a topic that this database offers: did you mean %s?", typed, nearest)
	}
	return slices.Compact(slices.Sorted(slices.Values(wanted))), nil
}

// State says how a hook's deliveries go. Unlike its Status, nobody sets it.
type State string

// The states. When several apply, the one listed last wins.
const (
	Healthy        State = "HEALTHY"
	HasDeadLetters State = "DEAD_LETTERS"
	Failing        State = "FAILING"
	Paused         State = "PAUSED"
	SwitchedOff    State = "DISABLED"
)

// describe fills in the fields that follow from the hook's row and its queue.
func (h *Hook) describe(queue bus.QueueState, now time.Time) {
	h.Backlog, h.DeadLetters = queue.Backlog, queue.DeadLetters
	if h.Status == Disabled || (h.PausedUntil != nil && !h.PausedUntil.After(now)) {
		h.PausedUntil = nil
	}
	switch {
	case h.Status == Disabled:
		h.State = SwitchedOff
	case h.PausedUntil != nil:
		h.State, h.NextAttemptAt = Paused, notBefore(queue.NextDue, *h.PausedUntil)
	// LastError alone would miss one event that is refused again and again while the others succeed.
	case queue.Retrying > 0 || (h.LastError != nil && queue.DeadLetters == 0):
		h.State, h.NextAttemptAt = Failing, notBefore(queue.NextDue, now)
	case queue.DeadLetters > 0:
		h.State = HasDeadLetters
	default:
		h.State = Healthy
	}
}

func notBefore(due *time.Time, earliest time.Time) *time.Time {
	if due != nil && due.Before(earliest) {
		return &earliest
	}
	return due
}

// Undelivered counts the events that deleting the hook would lose.
func (h Hook) Undelivered() int64 { return h.Backlog + h.DeadLetters }

// Stuck reports whether the hook is switched on, and yet has events that it has not taken.
func (h Hook) Stuck() bool { return h.Status == Active && h.State != Healthy && h.Undelivered() > 0 }
