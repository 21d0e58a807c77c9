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

func (c *console) addDeadLetters() {
	c.page("dead-letters", show(here, "dead-letters", c.deadLetters))
	c.page("dead-letters/{id}", show(here, "dead-letter", func(v *visit) (ops.WholeDeadLetter, error) {
		return c.ViewFor(v.Scope).FindDeadLetter(v.ctx(), &ops.DeadLetterRef{ID: v.id(), Peer: v.Query("peer")})
	}))
	c.act("dead-letters/retry", here, c.withTransferLimit(func(v *visit) error {
		return c.forChosenLetters(v, phrase("Dead letters queued again: %d."), func(ctx context.Context, letter *ops.DeadLetterRef) error {
			_, err := c.RetryDeadLetter(ctx, letter)
			return err
		})
	}))
	c.act("dead-letters/discard", here, c.withTransferLimit(func(v *visit) error {
		return c.forChosenLetters(v, phrase("Dead letters discarded: %d."), c.DiscardDeadLetter)
	}))
}

type deadLetterList struct {
	listing[ops.DeadLetter]
	Subscriptions []option
	Unreachable   []string
	// ShownAt keeps "all that match" from taking in letters that came after the page.
	ShownAt string
}

func deadLetterQuery(value func(name string) string) *ops.DeadLetterQuery {
	return &ops.DeadLetterQuery{Subscription: value("subscription"), Status: bus.DeadLetterStatus(value("status")), Words: value("q")}
}

func (c *console) deadLetters(v *visit) (list deadLetterList, err error) {
	query := deadLetterQuery(v.Query)
	query.Words, query.Paging = v.words(), web.Paging{Page: v.paging().Page, Size: pageSize}
	found, err := c.ViewFor(v.Scope).ListDeadLetters(v.ctx(), query)
	if err != nil {
		return list, err
	}
	list = deadLetterList{listing: listOf(v, found.Page), Unreachable: found.UnreachablePeers, ShownAt: v.now().Format(time.RFC3339Nano)}
	names, err := bus.Registered(v.ctx(), c.DB)
	list.Subscriptions = namesAsOptions(names)
	return list, err
}

// chosenLetters returns those that were ticked, each sent as its id and its peer, or all that match.
func (c *console) chosenLetters(v *visit) (letters []ops.DeadLetterRef, err error) {
	if until, err := time.Parse(time.RFC3339Nano, v.form("allUntil")); err == nil {
		return c.ViewFor(v.Scope).MatchingDeadLetters(v.ctx(), deadLetterQuery(v.form), until)
	}
	for _, ticked := range v.r.PostForm["letter"] {
		typed, peer, _ := strings.Cut(ticked, " ")
		id, _ := strconv.ParseInt(typed, 10, 64) // what is no number names none
		letters = append(letters, ops.DeadLetterRef{ID: id, Peer: peer})
	}
	if len(letters) == 0 {
		return nil, apperr.New(apperr.Invalid, "NOTHING_CHOSEN", "tick at least one dead letter")
	}
	return letters, nil
}

// forChosenLetters goes on past a letter that is gone or being retried, so that it shields no other.
func (c *console) forChosenLetters(v *visit, done phrase, change func(context.Context, *ops.DeadLetterRef) error) error {
	letters, err := c.chosenLetters(v)
	if err != nil {
		return err
	}
	var skipped []error
	for _, letter := range letters {
		if err := change(v.ctx(), &letter); apperr.Is(err, apperr.NotFound) || apperr.Is(err, apperr.Conflict) {
			skipped = append(skipped, err)
		} else if err != nil {
			return err
		}
	}
	if len(letters) > 0 && len(skipped) == len(letters) {
		return skipped[0]
	}
	notice := v.say(done, len(letters)-len(skipped))
	if len(skipped) > 0 {
		notice += " " + v.say("Left out, being gone or under way: %d.", len(skipped))
	}
	back := v.Back()
	if strings.HasPrefix(back, Path+"dead-letters/") { // the letter's own page may be gone by now
		back = Path + "dead-letters"
	}
	return v.goTo(nil, back, notice)
}
