package ops

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"sync"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

const (
	// maxDepth is how many rows of each database a merged list reads.
	maxDepth = 1000
	// maxPageSize is the most that a peer's route gives at once.
	maxPageSize = 100
)

// Merged is a page of a list that spans this process's database and its peers'.
type Merged[T any] struct {
	db.Page[T]
	UnreachablePeers []string `json:"unreachablePeers,omitempty" nullable:"false" doc:"Peers that did not answer: their rows are missing, and the log says why."`
	Truncated        bool     `json:"truncated,omitempty" doc:"A trace goes on past the 1,000 events that are merged from each database."`
}

// list is a paged list that can be read from a peer, or from the local database, which is the peer "".
type list[T any] struct {
	peers Peers
	local func(context.Context, db.Paging) (db.Page[T], error)
	path  string
	query url.Values
}

// part is the start of one database's list.
type part[T any] struct {
	peer  string
	rows  []T
	total int64
}

func (l list[T]) page(ctx context.Context, peer string, paging db.Paging) (page db.Page[T], err error) {
	if peer == "" {
		return l.local(ctx, paging)
	}
	query := url.Values{"page": {strconv.Itoa(paging.Page)}, "size": {strconv.Itoa(paging.Size)}}
	for name := range l.query {
		if value := l.query.Get(name); value != "" {
			query.Set(name, value)
		}
	}
	if err = l.peers.ask(ctx, peer, http.MethodGet, l.path, query, &page); err == nil && page.Content == nil {
		err = errors.New("its answer is no list")
	}
	return page, err
}

// read returns at least depth rows, if there are as many. A "not found" counts as an empty list.
func (l list[T]) read(ctx context.Context, peer string, depth int) (part[T], error) {
	paging := db.Paging{Size: max(depth, maxPageSize)}
	if peer != "" {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, l.peers.timeout)
		defer cancel()
		paging.Size = maxPageSize
	}
	for p := (part[T]{peer: peer}); ; paging.Page++ {
		page, err := l.page(ctx, peer, paging)
		if apperr.Is(err, apperr.NotFound) {
			return p, nil
		}
		p.rows, p.total = append(p.rows, page.Content...), page.TotalElements
		if err != nil || page.Last || (paging.Page+1)*paging.Size >= depth {
			return p, err
		}
	}
}

// gather reads the local database and some peers in parallel. The local part comes first.
func (l list[T]) gather(ctx context.Context, peers []string, depth int) (parts []part[T], unreachable []string, err error) {
	sources := slices.Concat([]string{""}, peers)
	read, failures := make([]part[T], len(sources)), make([]error, len(sources))
	var reading sync.WaitGroup
	for i, peer := range sources {
		reading.Go(func() { read[i], failures[i] = l.read(ctx, peer, depth) })
	}
	reading.Wait()
	if failures[0] != nil {
		return nil, nil, failures[0]
	}
	for i, peer := range sources {
		if failures[i] == nil {
			parts = append(parts, read[i])
			continue
		}
		l.peers.log.Warn("a peer did not answer", "peer", peer, "error", failures[i])
		unreachable = append(unreachable, peer)
	}
	return parts, unreachable, nil
}
