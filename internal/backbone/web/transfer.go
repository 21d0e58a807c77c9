package web

import (
	"context"
	"io"
	"net/http"
	"slices"
	"time"
)

// Allow makes a request to a mounted handler a transfer of a large file. That holds no slot of
// http.max_in_flight, so the caller must bound how many there are. It has patience in all, and http.timeout
// for each read and write: a client that has stopped is cut off, and one that is only slow is not.
func Allow(w http.ResponseWriter, r *http.Request, patience time.Duration) (*http.Request, context.CancelFunc) {
	e := exchangeOf(r.Context())
	t := &transfer{connection: http.NewResponseController(w), deadline: time.Now().Add(patience), idle: e.timeout}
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
		// The server goes on reading to notice a client that leaves, and would take a deadline for that.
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
