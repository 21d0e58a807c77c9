package web

import "context"

// ActorOf names the user or the token that sent the request which ctx belongs to, for a record of who did something.
func ActorOf(ctx context.Context) string {
	c := exchangeOf(ctx).caller
	if c.operator.Scope == "" {
		return "user " + c.user.ID
	}
	return c.operator.Label()
}
