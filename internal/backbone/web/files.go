package web

import (
	"context"
	"sync"
	"time"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

const (
	// One caller gets only a few of the transfers, so that nobody can keep the others out.
	transfersAtOnce, transfersPerCaller = 16, 2
	transferTimeout                     = time.Hour
)

// transfers counts the files that are under way, through HandleExport, HandleUpload or SpoolUpload.
type transfers struct {
	mu       sync.Mutex
	total    int
	byCaller map[string]int
	// importing is held by the one import that may have its rows in memory.
	importing chan struct{}
}

// beginTransfer gives a request the time that a file needs, or refuses it.
func (a *API) beginTransfer(ctx context.Context) (_ context.Context, end func(), _ error) {
	e, t := exchangeOf(ctx), &a.limits.transfers
	caller := e.caller.name()
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.total == transfersAtOnce || t.byCaller[caller] == transfersPerCaller {
		return nil, nil, apperr.New(apperr.Unavailable, "TOO_MANY_TRANSFERS",
			"%d imports and exports are under way, which is the limit; try again when one has ended", t.total)
	}
	t.total++
	t.byCaller[caller]++
	request, cancel := AllowTransfer(e, e.request, transferTimeout)
	return request.Context(), func() {
		cancel()
		t.mu.Lock()
		defer t.mu.Unlock()
		t.total--
		if t.byCaller[caller]--; t.byCaller[caller] == 0 {
			delete(t.byCaller, caller)
		}
	}, nil
}
