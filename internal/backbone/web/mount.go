package web

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"slices"
	"time"
)

// Mount adds a handler that is no part of the API: it checks access and reads bodies by itself.
// Its requests are bounded, traced, logged and measured like the others.
func (a *API) Mount(pattern string, handler func(http.ResponseWriter, *http.Request)) {
	a.mounted = append(a.mounted, pattern)
	a.mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		if err := checkURL(r.URL, nil); err != nil {
			a.writeProblem(w, r, err)
			return
		}
		if r.ContentLength != 0 {
			r.Body = &mountedBody{ReadCloser: r.Body, exchange: exchangeOf(r.Context())}
		}
		handler(w, r)
	})
}

// Mounted returns the patterns that Mount was given, which the API's description lacks.
func (a *API) Mounted() []string { return slices.Clone(a.mounted) }

// mountedBody is the body of a request to a mounted handler. Its first Read buffers it whole, within the same limits as
// any other body. After Allow it is streamed instead, and may have any length.
type mountedBody struct {
	io.ReadCloser
	exchange *exchange

	received *bytes.Reader
	failure  error
}

func (b *mountedBody) Read(into []byte) (int, error) {
	if t := b.exchange.transfer; t != nil {
		return t.read(b.ReadCloser, into)
	}
	if b.received == nil {
		body, err := b.exchange.receive(b.ReadCloser)
		if err == nil && len(body) > maxBodyBytes {
			err = &http.MaxBytesError{Limit: maxBodyBytes}
		}
		b.received, b.failure = bytes.NewReader(body), err
	}
	if b.failure != nil {
		return 0, b.failure
	}
	return b.received.Read(into)
}

// AllowTransfer turns a request to a mounted handler into the transfer of a large file. A transfer holds no slot of
// http.max_in_flight, so the caller must limit how many there are. It may take timeout in all, and http.timeout for
// each read and write: a client that has stopped is cut off, and one that is only slow is not.
func AllowTransfer(w http.ResponseWriter, r *http.Request, timeout time.Duration) (*http.Request, context.CancelFunc) {
	e := exchangeOf(r.Context())
	t := &transfer{connection: http.NewResponseController(w), deadline: time.Now().Add(timeout), idle: e.timeout}
	// Only a writer with no deadlines refuses one, here and below.
	_, _ = t.connection.SetReadDeadline(t.deadline), t.connection.SetWriteDeadline(t.deadline)
	e.transfer = t
	e.slot.release()
	ctx, cancel := context.WithDeadline(e.untimed, t.deadline)
	return r.WithContext(ctx), cancel
}

type transfer struct {
	connection *http.ResponseController
	deadline   time.Time
	idle       time.Duration
}

// transferChunk is the most that a client must read within one http.timeout.
const transferChunk = 64 << 10

func (t *transfer) nextDeadline() time.Time {
	return time.Now().Add(min(t.idle, time.Until(t.deadline)))
}

func (t *transfer) read(from io.Reader, into []byte) (int, error) {
	_ = t.connection.SetReadDeadline(t.nextDeadline())
	n, err := from.Read(into)
	if err == nil || err == io.EOF {
		// The server keeps reading to notice a client that leaves, and would mistake the short deadline for that.
		_ = t.connection.SetReadDeadline(t.deadline)
	}
	return n, err
}

func (t *transfer) write(to io.Writer, content []byte) (written int, err error) {
	defer func() { _ = t.connection.SetWriteDeadline(t.deadline) }()
	for chunk := range slices.Chunk(content, transferChunk) {
		_ = t.connection.SetWriteDeadline(t.nextDeadline())
		n, err := to.Write(chunk)
		if written += n; err != nil {
			return written, err
		}
	}
	return written, nil
}

// Refuse answers a request to a mounted handler with an error, as the API would.
func (a *API) Refuse(w http.ResponseWriter, r *http.Request, err error) { a.writeProblem(w, r, err) }
