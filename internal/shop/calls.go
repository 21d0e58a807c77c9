package shop

import (
	"context"
	"net/http"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/breaker"
	"github.com/pabal-dev/pabal/internal/backbone/fetch"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/store"
	"github.com/pabal-dev/pabal/internal/shop/user"
)

// calls are the four synchronous calls between services. Each goes over HTTP if the callee has an address or does not
// run here, and is otherwise a function call.
type calls struct {
	shop                        *Module
	user, store, order, product *callee
}

func (m *Module) newCalls(a *app.App) calls {
	guard := a.Config.Breaker
	guard.Log = a.Log
	client := fetch.New(fetch.Options{UserAgent: "Pabal", Timeout: guard.Timeout})
	m.closers = append(m.closers, client.Close)
	to := func(service string) *callee {
		url := m.Options.urlOf(service)
		return &callee{
			service: service, url: url, local: url == "" && a.Config.HasRole(service),
			breaker: breaker.New(service, guard), client: client, signer: a.Signer, log: a.Log,
		}
	}
	return calls{shop: m, user: to(user.Name), store: to(store.Name), order: to(order.Name), product: to(product.Name)}
}

func (c calls) roleOf(ctx context.Context, userID string) (token.Role, error) {
	return call(ctx, c.user, func(ctx context.Context) (token.Role, error) {
		if c.user.local {
			return c.shop.User.Role(ctx, userID)
		}
		found, err := lookUp(ctx, c.user, "users", userID, func(u user.Identity) string { return u.UserID })
		return found.Role, err
	})
}

func (c calls) findStore(ctx context.Context, id string) (event.Store, error) {
	return call(ctx, c.store, func(ctx context.Context) (event.Store, error) {
		if c.store.local {
			return c.shop.Store.Find(ctx, id)
		}
		found, err := lookUp(ctx, c.store, "stores", id, func(s store.Store) string { return s.ID })
		return found.AsEvent(), err
	})
}

func (c calls) findProduct(ctx context.Context, id string) (event.Product, error) {
	return call(ctx, c.product, func(ctx context.Context) (event.Product, error) {
		if c.product.local {
			return c.shop.Product.Find(ctx, id)
		}
		return lookUp(ctx, c.product, "products", id, event.Product.About)
	})
}

func (c calls) closeGate(ctx context.Context, closing event.Store) error {
	_, err := call(ctx, c.order, func(ctx context.Context) (noBody, error) {
		if c.order.local {
			return noBody{}, c.shop.Order.CloseGate(ctx, closing)
		}
		return request[noBody](ctx, c.order, http.MethodPost, "/api/v1/internal/close-gate", &closing)
	})
	return err
}
