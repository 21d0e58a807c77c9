package web

import (
	"context"
	"errors"
	"time"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/limiter"
)

const wrongTokensPerMinute = 20

func newWrongTokenLimiter(now func() time.Time) *limiter.Limiter {
	return limiter.New(now, limiter.Limit{PerMinute: wrongTokensPerMinute, Refusal: apperr.New(apperr.TooMany, "TOO_MANY_WRONG_TOKENS",
		"this token is wrong, and the limit of %d wrong tokens a minute from one address is reached", wrongTokensPerMinute)})
}

// CountWrongToken takes the outcome of checking a token. If that says that the token is wrong, it logs the
// sender's address, or past that address's limit returns a refusal of its own. Any other outcome is returned as it is.
//
// The token has been checked by then, so nobody is locked out by a neighbour at the same address.
func (a *API) CountWrongToken(ctx context.Context, outcome error) error {
	if refusal, refused := errors.AsType[*apperr.Error](outcome); !refused || refusal.Code != "UNAUTHORIZED" {
		return outcome
	}
	address := a.ClientAddress(ctx)
	if err := a.wrongTokens.Count(ctx, address); err != nil {
		return err
	}
	a.options.Log.Warn("a wrong token was sent", "address", address, "route", exchangeOf(ctx).request.Pattern, "request", RequestID(ctx))
	return outcome
}
