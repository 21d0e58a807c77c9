package ops

import (
	"cmp"
	"context"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/trace"
)

// TraceQuery asks for a page of one trace.
type TraceQuery struct {
	web.Paging
	ID     string `path:"id" doc:"The id of an order, a crawl run or an article, an event id or a W3C trace id."`
	Local  bool   `query:"local" doc:"Leave the peers out."`
	Redact bool   `query:"redact" doc:"Answer as to a token with scope read."`
}

type tracePart = part[bus.TracedEvent]

func (v View) traceOf(id string) list[bus.TracedEvent] {
	return list[bus.TracedEvent]{
		peers: v.Peers,
		path:  "/traces/" + strings.ReplaceAll(url.PathEscape(id), ".", "%2E"), // so that ".." stays an id
		query: url.Values{"redact": {strconv.FormatBool(v.redacts)}},
		local: func(ctx context.Context, paging db.Paging) (db.Page[bus.TracedEvent], error) {
			return v.Bus.Trace(ctx, v.allowed(v.Allowlist.Topics), id, paging)
		},
	}
}

// Trace returns a page of a trace from all databases. It reads each database's whole part, because it must remove
// duplicates before it can count and page.
func (v View) Trace(ctx context.Context, in *TraceQuery) (merged Merged[bus.TracedEvent], err error) {
	events := v.traceOf(in.ID)
	if in.Local || len(v.Peers.urls) == 0 {
		merged.Page, err = events.local(ctx, in.Window())
		return merged, err
	}
	parts, unreachable, err := events.gather(ctx, v.Peers.urls, maxDepth)
	if traceID := traceIDOfEvent(in.ID, parts); traceID != "" {
		// A database that never had this one event may have others of its trace.
		var silent []string
		events = v.traceOf(traceID)
		answering := slices.DeleteFunc(v.Peers.URLs(), func(peer string) bool { return slices.Contains(unreachable, peer) })
		parts, silent, err = events.gather(ctx, answering, maxDepth)
		unreachable = append(unreachable, silent...)
	}
	if err != nil {
		return merged, err
	}
	parts = slices.DeleteFunc(parts, func(p tracePart) bool { return len(p.rows) == 0 })
	if len(parts) == 0 && len(unreachable) == 0 {
		return merged, apperr.New(apperr.NotFound, "TRACE_NOT_FOUND",
			"no event is known for %q, here or at any peer; finished events are kept for the setting `retention`", in.ID)
	}
	// A long trace in one database, such as a crawl run's, needs no merging and so has no bound.
	if len(parts) == 1 && isCutOff(parts[0]) {
		if page, err := events.page(ctx, parts[0].peer, in.Window()); err == nil {
			return Merged[bus.TracedEvent]{Page: page, UnreachablePeers: unreachable}, nil
		}
	}
	return Merged[bus.TracedEvent]{
		Page: db.PageOf(mergeEvents(parts), in.Window()), UnreachablePeers: unreachable,
		Truncated: slices.ContainsFunc(parts, isCutOff),
	}, nil
}

func isCutOff(p tracePart) bool { return int64(len(p.rows)) < p.total }

// traceIDOfEvent returns the trace that the event id belongs to, or "" if id already names a trace or a subject.
func traceIDOfEvent(id string, parts []tracePart) string {
	named := trace.StartOf(id).TraceID
	for _, p := range parts {
		for _, e := range p.rows {
			if e.TraceID != named && (e.Subject == nil || *e.Subject != id) {
				return e.TraceID
			}
		}
	}
	return ""
}

// mergeEvents ends where the first part that is cut off ends, so that what it shows has no gaps.
func mergeEvents(parts []tracePart) []bus.TracedEvent {
	byID := map[string]bus.TracedEvent{}
	for _, p := range parts {
		for _, e := range p.rows {
			if known, seen := byID[e.EventID]; seen {
				e = mergeCopies(known, e)
			}
			byID[e.EventID] = e
		}
	}
	events := slices.SortedFunc(maps.Values(byID), oldestFirst)
	for _, p := range parts {
		if last := p.rows[len(p.rows)-1]; isCutOff(p) {
			events = slices.DeleteFunc(events, func(e bus.TracedEvent) bool { return oldestFirst(e, last) > 0 })
		}
	}
	return events
}

func oldestFirst(a, b bus.TracedEvent) int {
	return cmp.Or(a.CreatedAt.Compare(b.CreatedAt), strings.Compare(a.EventID, b.EventID))
}

// mergeCopies merges two databases' copies of an event. The producer's copy wins: only it knows the cause, and it is
// the older one unless the clocks differ.
func mergeCopies(e, other bus.TracedEvent) bus.TracedEvent {
	if e.CauseID == nil && (other.CauseID != nil || other.CreatedAt.Before(e.CreatedAt)) {
		e, other = other, e
	}
	inOrder := func(a, b bus.Attempt) int {
		return cmp.Or(a.EndedAt.Compare(b.EndedAt), strings.Compare(a.Subscription, b.Subscription),
			cmp.Compare(a.Number, b.Number))
	}
	e.Attempts, e.Pending = append(e.Attempts, other.Attempts...), append(e.Pending, other.Pending...)
	slices.SortFunc(e.Attempts, inOrder)
	slices.Sort(e.Pending)
	// Processes that share a database report the same ones.
	e.Attempts = slices.CompactFunc(e.Attempts, func(a, b bus.Attempt) bool { return inOrder(a, b) == 0 })
	e.Pending = slices.Compact(e.Pending)
	return e
}
