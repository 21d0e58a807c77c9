package console

import (
	"context"
	"strconv"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/ops"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

func (c *Console) addDeadLetters() {
	c.Page("dead-letters", Show(here, "dead-letters", c.deadLetters))
	c.Page("dead-letters/{id}", Show(here, "dead-letter", func(v *Visit) (ops.WholeDeadLetter, error) {
		return c.ViewFor(v.Scope).FindDeadLetter(v.Context(), &ops.DeadLetterRef{ID: v.ID(), Peer: v.Query("peer")})
	}))
	c.Act("dead-letters/retry", here, c.withTransferLimit(func(v *Visit) error {
		retry := func(ctx context.Context, letter *ops.DeadLetterRef) error {
			_, err := c.RetryDeadLetter(ctx, letter)
			return err
		}
		return c.forChosenLetters(v, Phrase("Dead letters queued again: %d."), retry)
	}))
	c.Act("dead-letters/discard", here, c.withTransferLimit(func(v *Visit) error {
		return c.forChosenLetters(v, Phrase("Dead letters discarded: %d."), c.DiscardDeadLetter)
	}))
}

type deadLetterList struct {
	Listing[ops.DeadLetter]
	Subscriptions []Option
	Unreachable   []string
	// ShownAt keeps "all that match" from taking in letters that came after the page.
	ShownAt string
}

func deadLetterQuery(value func(name string) string) *ops.DeadLetterQuery {
	status := bus.DeadLetterStatus(value("status"))
	return &ops.DeadLetterQuery{Subscription: value("subscription"), Status: status, Words: value("q")}
}

func (c *Console) deadLetters(v *Visit) (list deadLetterList, err error) {
	query := deadLetterQuery(v.Query)
	query.Words, query.Paging = v.Words(), web.Paging{Page: v.Paging().Page, Size: pageSize}
	found, err := c.ViewFor(v.Scope).ListDeadLetters(v.Context(), query)
	if err != nil {
		return list, err
	}
	shownAt := v.now().Format(time.RFC3339Nano)
	names, err := bus.Registered(v.Context(), c.DB)
	return deadLetterList{ListOf(v, found.Page), namesAsOptions(names), found.UnreachablePeers, shownAt}, err
}

// chosenLetters returns those that were ticked, each sent as its id and its peer, or all that match.
func (c *Console) chosenLetters(v *Visit) (letters []ops.DeadLetterRef, err error) {
	if until, err := time.Parse(time.RFC3339Nano, v.Posted("allUntil")); err == nil {
		return c.ViewFor(v.Scope).MatchingDeadLetters(v.Context(), deadLetterQuery(v.Posted), until)
	}
	for _, ticked := range v.r.PostForm["letter"] {
		typed, peer, _ := strings.Cut(ticked, " ")
		id, _ := strconv.ParseInt(typed, 10, 64) // 0 matches no letter
		letters = append(letters, ops.DeadLetterRef{ID: id, Peer: peer})
	}
	if len(letters) == 0 {
		return nil, apperr.New(apperr.Invalid, "NOTHING_CHOSEN", "tick at least one dead letter")
	}
	return letters, nil
}

// forChosenLetters goes on past a letter that is gone or being retried, so that it does not block the rest.
func (c *Console) forChosenLetters(v *Visit, done Phrase, change func(context.Context, *ops.DeadLetterRef) error) error {
	letters, err := c.chosenLetters(v)
	if err != nil {
		return err
	}
	var skipped []error
	for _, letter := range letters {
		if err := change(v.Context(), &letter); apperr.Is(err, apperr.NotFound) || apperr.Is(err, apperr.Conflict) {
			skipped = append(skipped, err)
		} else if err != nil {
			return err
		}
	}
	if len(letters) > 0 && len(skipped) == len(letters) {
		return skipped[0]
	}
	notice := v.Say(done, len(letters)-len(skipped))
	if len(skipped) > 0 {
		notice += " " + v.Say("Left out, being gone or under way: %d.", len(skipped))
	}
	back := v.Back()
	if strings.HasPrefix(back, Path+"dead-letters/") { // the letter's own page may be gone by now
		back = Path + "dead-letters"
	}
	return v.GoTo(nil, back, notice)
}
