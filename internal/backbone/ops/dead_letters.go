package ops

import (
	"context"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// DeadLetter is a dead letter of this process's database, or of a peer's.
type DeadLetter struct {
	bus.DeadLetter
	Peer string `json:"peer,omitempty" doc:"The peer that holds it, to be sent as ?peer= with its id."`
}

// WholeDeadLetter adds the message and each error.
type WholeDeadLetter struct {
	bus.WholeDeadLetter
	Peer string `json:"peer,omitempty" doc:"The peer that holds it."`
}

// DeadLetterQuery selects dead letters; a zero field matches all.
type DeadLetterQuery struct {
	web.Paging
	Subscription string               `query:"subscription"`
	Topic        string               `query:"topic"`
	Status       bus.DeadLetterStatus `query:"status" enum:"DEAD,RETRYING,PERMANENT_FAILURE"`
	Words        string               `query:"q" maxLength:"200" doc:"Each word must occur in the subscription, the topic, the key, the event's id or the last error."`
	Local        bool                 `query:"local" doc:"Leave the peers out."`
	Redact       bool                 `query:"redact" doc:"Answer as to a token with scope read."`
}

// DeadLetterRef names one dead letter.
type DeadLetterRef struct {
	ID    int64  `path:"id"`
	Peer  string `query:"peer" doc:"The dead letter's field of that name, if it has one: each database counts its own ids."`
	Local bool   `query:"local" doc:"Leave the peers out."`
}

func (in *DeadLetterQuery) filter() bus.DeadLetterFilter {
	return bus.DeadLetterFilter{Subscription: in.Subscription, Topic: in.Topic, Status: in.Status, Words: in.Words}
}

func (v View) deadLetters(in *DeadLetterQuery) list[DeadLetter] {
	return list[DeadLetter]{
		peers: v.Peers, path: "/dead-letters",
		query: url.Values{
			"subscription": {in.Subscription}, "topic": {in.Topic}, "status": {string(in.Status)}, "q": {in.Words},
			"redact": {strconv.FormatBool(v.redacts)},
		},
		local: func(ctx context.Context, paging db.Paging) (db.Page[DeadLetter], error) {
			stored, err := v.Bus.DeadLetters(ctx, v.searchable(in.Words, v.Allowlist.Topics), in.filter(), paging)
			page := db.PageOfFirst[DeadLetter](nil, stored.TotalElements, paging)
			for _, letter := range stored.Content {
				v.redactLetter(&letter)
				page.Content = append(page.Content, DeadLetter{DeadLetter: letter})
			}
			return page, err
		},
	}
}

// ListDeadLetters returns a page of the dead letters here and at the peers, newest first.
func (v View) ListDeadLetters(ctx context.Context, in *DeadLetterQuery) (merged Merged[DeadLetter], err error) {
	letters := v.deadLetters(in)
	if in.Local || len(v.Peers.urls) == 0 {
		merged.Page, err = letters.local(ctx, in.Window())
		return merged, err
	}
	if in.Page >= (maxDepth+in.Size-1)/in.Size {
		return merged, apperr.InvalidField("page", "PAGE_TOO_DEEP",
			"with peers, only the newest %d are listed; narrow the list, or ask each process with local=true", maxDepth)
	}
	depth := (in.Page + 1) * in.Size
	parts, unreachable, err := letters.gather(ctx, v.Peers.urls, depth)
	parts = oneOfEachDatabase(parts)
	var total int64
	for _, p := range parts {
		total += p.total
	}
	page := db.PageOfFirst(newestFirst(parts, depth), total, in.Window())
	return Merged[DeadLetter]{Page: page, UnreachablePeers: unreachable}, err
}

// MatchingDeadLetters returns the dead letters that match the query and were created by until. It reads only the newest
// thousand of each peer.
func (v View) MatchingDeadLetters(ctx context.Context, in *DeadLetterQuery,
	until time.Time) (matching []DeadLetterRef, err error) {
	add := func(letter bus.DeadLetter, peer string) {
		if !letter.CreatedAt.After(until) {
			matching = append(matching, DeadLetterRef{ID: letter.ID, Peer: peer})
		}
	}
	err = v.Bus.WalkDeadLetters(ctx, in.filter(), func(letters []bus.DeadLetter) error {
		for _, letter := range letters {
			add(letter, "")
		}
		return nil
	})
	if err != nil || len(v.Peers.urls) == 0 {
		return matching, err
	}
	parts, _, err := v.deadLetters(in).gather(ctx, v.Peers.urls, maxDepth)
	for _, p := range oneOfEachDatabase(parts) {
		for _, letter := range p.rows {
			if p.peer != "" {
				add(letter.DeadLetter, p.peer)
			}
		}
	}
	return matching, err
}

// FindDeadLetter returns one dead letter, whole.
func (v View) FindDeadLetter(ctx context.Context, in *DeadLetterRef) (letter WholeDeadLetter, err error) {
	if letter.Peer = in.Peer; in.Peer != "" {
		err = v.Peers.relay(ctx, in, http.MethodGet, "", &letter.WholeDeadLetter)
	} else {
		letter.WholeDeadLetter, err = v.Bus.DeadLetter(ctx, in.ID)
	}
	v.redactWholeLetter(&letter.WholeDeadLetter)
	return letter, err
}

// RetryDeadLetter delivers a dead letter once more.
func (b Backbone) RetryDeadLetter(ctx context.Context, in *DeadLetterRef) (letter DeadLetter, err error) {
	if letter.Peer = in.Peer; in.Peer != "" {
		err = b.Peers.relay(ctx, in, http.MethodPost, "/retry", &letter.DeadLetter)
	} else {
		letter.DeadLetter, err = b.Bus.RetryDeadLetter(ctx, in.ID)
	}
	return letter, err
}

// DiscardDeadLetter deletes a dead letter.
func (b Backbone) DiscardDeadLetter(ctx context.Context, in *DeadLetterRef) error {
	if in.Peer != "" {
		return b.Peers.relay(ctx, in, http.MethodDelete, "", nil)
	}
	return b.Bus.DiscardDeadLetter(ctx, in.ID)
}

// oneOfEachDatabase drops the lists of processes that share a database, which shows in a letter that both list.
func oneOfEachDatabase(parts []part[DeadLetter]) []part[DeadLetter] {
	type identity struct {
		id, createdAt         int64
		eventID, subscription string
	}
	holders := map[identity]string{}
	return slices.DeleteFunc(parts, func(p part[DeadLetter]) (repeated bool) {
		for _, l := range p.rows {
			letter := identity{l.ID, l.CreatedAt.UnixMicro(), l.EventID, l.Subscription}
			if holder, seen := holders[letter]; seen && holder != p.peer {
				repeated = true
			}
			holders[letter] = p.peer
		}
		return repeated
	})
}

// newestFirst merges the parts, and empties them as it goes. It keeps each database's own order, so that a deeper read
// only adds to the end and pages never overlap.
func newestFirst(parts []part[DeadLetter], limit int) (letters []DeadLetter) {
	for len(letters) < limit {
		var next *part[DeadLetter]
		for i, p := range parts {
			if len(p.rows) > 0 && (next == nil || p.rows[0].CreatedAt.After(next.rows[0].CreatedAt)) {
				next = &parts[i]
			}
		}
		if next == nil {
			break
		}
		letters = append(letters, DeadLetter{DeadLetter: next.rows[0].DeadLetter, Peer: next.peer})
		next.rows = next.rows[1:]
	}
	return letters
}
