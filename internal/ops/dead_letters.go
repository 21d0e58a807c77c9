package ops

import (
	"context"
	"net/http"
	"net/url"
	"slices"

	"github.com/pabal-dev/pabal/internal/bus"
	"github.com/pabal-dev/pabal/internal/db"
	"github.com/pabal-dev/pabal/internal/fault"
	"github.com/pabal-dev/pabal/internal/web"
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

type deadLetterQuery struct {
	web.Paging
	Subscription string               `query:"subscription"`
	Topic        string               `query:"topic"`
	Status       bus.DeadLetterStatus `query:"status" enum:"DEAD,RETRYING,PERMANENT_FAILURE"`
	Local        bool                 `query:"local" doc:"Leave the peers out."`
}

type deadLetterPath struct {
	ID    int64  `path:"id"`
	Peer  string `query:"peer" doc:"The dead letter's field of that name, if it has one: each database counts its own ids."`
	Local bool   `query:"local" doc:"Leave the peers out."`
}

func (b Backbone) listDeadLetters(ctx context.Context, in *deadLetterQuery) (merged Merged[DeadLetter], err error) {
	letters := list[DeadLetter]{
		peers: b.Peers, path: "/dead-letters",
		query: url.Values{"subscription": {in.Subscription}, "topic": {in.Topic}, "status": {string(in.Status)}},
		own: func(ctx context.Context, paging db.Paging) (db.Page[DeadLetter], error) {
			stored, err := b.Bus.DeadLetters(ctx, bus.DeadLetterFilter{Subscription: in.Subscription, Topic: in.Topic, Status: in.Status}, paging)
			page := db.PageOfFirst[DeadLetter](nil, stored.TotalElements, paging)
			for _, letter := range stored.Content {
				page.Content = append(page.Content, DeadLetter{DeadLetter: letter})
			}
			return page, err
		},
	}
	if in.Local || len(b.Peers.urls) == 0 {
		merged.Page, err = letters.own(ctx, in.Window())
		return merged, err
	}
	if in.Page >= (maxDepth+in.Size-1)/in.Size {
		return merged, fault.InvalidField("page", "with peers, only the newest %d are listed; narrow the list, or ask each process with local=true", maxDepth)
	}
	depth := (in.Page + 1) * in.Size
	parts, unreachable, err := letters.gather(ctx, b.Peers.urls, depth)
	parts = oneOfEachDatabase(parts)
	var total int64
	for _, p := range parts {
		total += p.total
	}
	return Merged[DeadLetter]{Page: db.PageOfFirst(newestFirst(parts, depth), total, in.Window()), UnreachablePeers: unreachable}, err
}

// oneOfEachDatabase knows two processes on one database by a letter that both list.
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

// newestFirst keeps each database's own order, so that a deeper read only adds to the end and
// pages never overlap. It uses the parts up.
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
		letters, next.rows = append(letters, DeadLetter{DeadLetter: next.rows[0].DeadLetter, Peer: next.peer}), next.rows[1:]
	}
	return letters
}

func (b Backbone) getDeadLetter(ctx context.Context, in *deadLetterPath) (letter WholeDeadLetter, err error) {
	if letter.Peer = in.Peer; in.Peer != "" {
		err = b.Peers.relay(ctx, in, http.MethodGet, "", &letter.WholeDeadLetter)
	} else {
		letter.WholeDeadLetter, err = b.Bus.DeadLetter(ctx, in.ID)
	}
	return letter, err
}

func (b Backbone) retryDeadLetter(ctx context.Context, in *deadLetterPath) (letter DeadLetter, err error) {
	if letter.Peer = in.Peer; in.Peer != "" {
		err = b.Peers.relay(ctx, in, http.MethodPost, "/retry", &letter.DeadLetter)
	} else {
		letter.DeadLetter, err = b.Bus.RetryDeadLetter(ctx, in.ID)
	}
	return letter, err
}

func (b Backbone) discardDeadLetter(ctx context.Context, in *deadLetterPath) error {
	if in.Peer != "" {
		return b.Peers.relay(ctx, in, http.MethodDelete, "", nil)
	}
	return b.Bus.DiscardDeadLetter(ctx, in.ID)
}
