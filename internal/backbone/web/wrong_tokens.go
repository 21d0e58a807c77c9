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
	refusal := apperr.New(apperr.TooMany, "TOO_MANY_WRONG_TOKENS",
		"this token is wrong, and the limit of %d wrong tokens a minute from one address is reached", wrongTokensPerMinute)
	return limiter.New(now, limiter.Limit{PerMinute: wrongTokensPerMinute, Refusal: refusal})
}

// CountWrongToken takes the result of a token check. For a wrong token it logs the sender's address, or returns 429
// once that address is over its limit. Any other result is returned as it is. A right token always passes, so nobody is
// locked out by a neighbour at the same address.
func (a *API) CountWrongToken(ctx context.Context, outcome error) error {
	if refusal, refused := errors.AsType[*apperr.Error](outcome); !refused || refusal.Code != "UNAUTHORIZED" {
		return outcome
	}
	address := a.ClientAddress(ctx)
	if err := a.wrongTokens.Count(ctx, address); err != nil {
		return err
	}
	a.options.Log.Warn("a wrong token was sent", "address", address,
		"route", exchangeOf(ctx).request.Pattern, "request", RequestID(ctx))
	return outcome
}
