package ops

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/fetch"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// Peers are processes on other databases, whose traces and dead letters this one shows too.
// The zero value is none.
type Peers struct {
	urls    []string
	signer  *token.Signer
	timeout time.Duration
	client  *fetch.Client
	log     *slog.Logger
	callers *web.WaitingRoom
}

// maxPeerCalls bounds the calls that wait for peers.
const maxPeerCalls = 512

// NewPeers returns the peers at urls, which must trust signer. Each has timeout for its part of an answer.
func NewPeers(urls []string, signer *token.Signer, timeout time.Duration, log *slog.Logger) Peers {
	return Peers{
		urls: slices.Compact(slices.Sorted(slices.Values(urls))), signer: signer, timeout: timeout, log: log,
		client:  fetch.New(fetch.Options{UserAgent: "pabal", Timeout: timeout}),
		callers: web.NewWaitingRoom("a peer", maxPeerCalls),
	}
}

// Close drops the connections to the peers.
func (p Peers) Close() {
	if p.client != nil {
		p.client.Close()
	}
}

// URLs returns the peers' addresses, sorted.
func (p Peers) URLs() []string { return slices.Clone(p.urls) }

// Token returns this process's service token. Send it only to a peer.
func (p Peers) Token() (string, error) {
	return p.signer.SignForService()
}

// ask calls a peer, and decodes the answer into result unless that is nil. The peer answers from its own database
// alone, so peers may list each other without looping. Only the refusals named below keep their kind and code.
func (p Peers) ask(ctx context.Context, peer, method, path string, query url.Values, result any) error {
	signed, err := p.Token()
	if err != nil {
		return err
	}
	target := peer + prefix + path + "?local=true"
	if len(query) > 0 {
		target += "&" + query.Encode()
	}
	reply, err := p.send(ctx, method, target, http.Header{"Authorization": {"Bearer " + signed}})
	switch {
	case err != nil:
		return err
	case result == nil && reply.Status == http.StatusNoContent:
		return nil
	case result != nil && (reply.Status == http.StatusOK || reply.Status == http.StatusAccepted):
		return json.Unmarshal(reply.Body, result)
	}
	var problem web.Problem
	_ = json.Unmarshal(reply.Body, &problem) // anything else has no code
	switch problem.Code {
	case "TRACE_NOT_FOUND":
		return apperr.Because(apperr.NotFound, problem.Code,
			apperr.Say("PEER_LACKS_TRACE", "the peer %s knows no event for that id", peer))
	case "DEAD_LETTER_NOT_FOUND":
		return apperr.Because(apperr.NotFound, problem.Code,
			apperr.Say("PEER_LACKS_DEAD_LETTER", "the peer %s has no such dead letter", peer))
	case "DEAD_LETTER_RETRYING":
		return apperr.Because(apperr.Conflict, problem.Code,
			apperr.Say("PEER_RETRIES_DEAD_LETTER",
				"the peer %s is retrying this dead letter; discard it once that has failed", peer))
	}
	if reply.Status == http.StatusUnauthorized {
		return apperr.Say("PEER_REFUSES_SECRET", "it answered %d; check that it has the same auth_secret", reply.Status)
	}
	return apperr.Say("PEER_ANSWERED", "it answered %d %.64s", reply.Status, problem.Code)
}

// relay forwards a request about a dead letter to the peer that it names. Only a configured peer is sent the token.
func (p Peers) relay(ctx context.Context, in *DeadLetterRef, method, suffix string, result any) error {
	switch {
	case in.Local:
		return apperr.InvalidField("peer", "PEER_WITH_LOCAL", "cannot go with local=true")
	case !slices.Contains(p.urls, in.Peer):
		return apperr.InvalidField("peer", "NOT_A_LETTERS_PEER",
			"must be one of the setting `peers`, as a dead letter's field `peer` has it")
	}
	err := p.ask(ctx, in.Peer, method, fmt.Sprint("/dead-letters/", in.ID, suffix), nil, result)
	if err == nil || apperr.Is(err, apperr.NotFound) || apperr.Is(err, apperr.Conflict) {
		return err
	}
	return apperr.New(apperr.Unavailable, "PEER_UNAVAILABLE", "the peer %s is unavailable: %v", in.Peer, err)
}

// Get fetches an address at a peer, within the time that a peer has.
func (p Peers) Get(ctx context.Context, address string, header http.Header) (fetch.Reply, error) {
	return p.send(ctx, http.MethodGet, address, header)
}

func (p Peers) send(ctx context.Context, method, address string, header http.Header) (fetch.Reply, error) {
	leave, err := p.Await(ctx)
	if err != nil {
		return fetch.Reply{}, err
	}
	defer leave()
	return p.client.Send(ctx, method, address, header, nil)
}

// Post sends JSON to an address at a peer, within the time that a peer has.
func (p Peers) Post(ctx context.Context, address string, header http.Header, body []byte) (fetch.Reply, error) {
	leave, err := p.Await(ctx)
	if err != nil {
		return fetch.Reply{}, err
	}
	defer leave()
	return p.client.Send(ctx, http.MethodPost, address, header, body)
}

// Await marks a request as waiting for a peer until leave is called. Meanwhile it holds no slot of http.max_in_flight.
func (p Peers) Await(ctx context.Context) (leave func(), err error) { return p.callers.Enter(ctx) }
