package web

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net/http"
	"sync"
	"time"
)

// errTooSlow means that a body was evicted by a newer one.
var errTooSlow = errors.New("the body was the slowest of too many that were arriving at once")

// receive reads a body up to one byte past maxBodyBytes, and holds no slot meanwhile. It returns what
// did arrive also with an error. A large body keeps its permit until the request ends.
func (e *exchange) receive(source io.Reader) ([]byte, error) {
	if e.nested { // the page's request holds a permit already, and waiting for a second could deadlock
		return io.ReadAll(io.LimitReader(source, maxBodyBytes+1))
	}
	defer e.slot.yield()()
	ctx, stopWaiting := context.WithCancel(e.request.Context())
	defer stopWaiting()
	interrupt := func() {
		stopWaiting()
		_ = http.NewResponseController(e).SetReadDeadline(time.Now()) // only a writer with no deadlines refuses
	}

	small, err := e.limits.smallBodies.take(ctx, interrupt)
	if err != nil {
		return nil, err
	}
	body, err := io.ReadAll(io.LimitReader(source, smallBodyBytes+1))
	var large *permit
	if err == nil && len(body) > smallBodyBytes {
		if large, err = e.limits.largeBodies.take(ctx, interrupt); err == nil {
			context.AfterFunc(e.request.Context(), func() { large.release() })
		}
	}
	if !small.release() {
		return body, errTooSlow
	}
	if large == nil {
		return body, err
	}
	body, err = io.ReadAll(io.LimitReader(io.MultiReader(bytes.NewReader(body), source), maxBodyBytes+1))
	if !large.keep() {
		return body, errTooSlow
	}
	return body, err
}

// awaitDecoding takes one of the few turns at decoding a large body. The turn ends with the request, or
// when that first waits for something else. The caller must have yielded the slot.
func (e *exchange) awaitDecoding() error {
	select {
	case e.limits.decoding <- struct{}{}:
		e.endDecoding = sync.OnceFunc(func() { <-e.limits.decoding })
		return nil
	case <-e.request.Context().Done():
		return e.request.Context().Err()
	}
}
