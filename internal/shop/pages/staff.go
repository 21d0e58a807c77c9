package pages

import (
	"context"

	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/shop/analytics"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/payment"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/store"
	"github.com/pabal-dev/pabal/internal/shop/user"
)

// staff lets users with the role ADMIN sign in. User is asked at every request, so losing the role counts at once.
func (p pages) staff() *console.Staff {
	open := console.NewQuestion(p.Console, user.Name, "open-session",
		func(ctx context.Context, typed user.Credentials) (string, error) {
			return p.User.OpenSession(ctx, p.ClientAddress(ctx), typed, p.SessionLifetime)
		})
	find := console.NewQuestion(p.Console, user.Name, "find-session", p.User.OfSession)
	end := console.NewQuestion(p.Console, user.Name, "close-session", func(ctx context.Context, session string) (none, error) {
		return none{}, p.User.CloseSession(ctx, session)
	})
	return &console.Staff{
		Accounts: user.Name,
		Services: []string{user.Name, store.Name, product.Name, order.Name, payment.Name, analytics.Name},
		SignIn: func(v *console.Visit, email, password string) (string, error) {
			return open(v, user.Credentials{Email: email, Password: password})
		},
		Recognise: func(v *console.Visit, session string) (console.Member, error) {
			account, err := find(v, session)
			// Records hold the id, as the API's do, so that they keep nothing personal of an admin who leaves.
			return console.Member{ID: account.ID, Actor: userActor + account.ID, Name: nameOf(account)}, err
		},
		SignOut: func(v *console.Visit, session string) error {
			_, err := end(v, session)
			return err
		},
	}
}
