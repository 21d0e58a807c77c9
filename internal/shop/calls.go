package shop

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/breaker"
	"github.com/pabal-dev/pabal/internal/backbone/fetch"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/store"
	"github.com/pabal-dev/pabal/internal/shop/user"
)

// calls are the synchronous calls between services. Each goes over HTTP if the callee has an address or does not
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
	return tell(ctx, c.order, "close-gate", closing, c.shop.Order.CloseGate)
}

func (c calls) announceStore(ctx context.Context, changed event.Store) error {
	return tell(ctx, c.order, "follow-store", changed, c.shop.Order.FollowStore)
}

func (c calls) closeAccount(ctx context.Context, leaver event.Leaver) error {
	if err := tell(ctx, c.store, "close-owner", leaver, c.shop.Store.CloseAccount); err != nil {
		return err
	}
	return tell(ctx, c.order, "close-customer", leaver, c.shop.Order.CloseAccount)
}

// tell makes a call that has no answer: to an internal route, or to the method behind it if the callee is local.
func tell[T event.Message](ctx context.Context, to *callee, route string, message T,
	method func(context.Context, T) error) error {
	_, err := call(ctx, to, func(ctx context.Context) (noBody, error) {
		if to.local {
			return noBody{}, method(ctx, message)
		}
		return request[noBody](ctx, to, http.MethodPost, "/api/v1/internal/"+route, message)
	})
	return err
}

const (
	codeMisconfigured = "SERVICE_MISCONFIGURED"
	codeBusy          = "SERVICE_BUSY"
)

// callee is a service that another one calls.
type callee struct {
	service, url string
	local        bool
	breaker      *breaker.Breaker
	client       *fetch.Client
	signer       *token.Signer
	log          *slog.Logger
}

type noBody struct{}

// call goes through the callee's circuit breaker. A wrong address or secret, or a 429, is a 4xx, so the breaker does
// not count it as a failure. But it is not the user's fault either, so it is passed on as Unavailable.
func call[T any](ctx context.Context, to *callee, ask func(context.Context) (T, error)) (T, error) {
	result, err := breaker.Call(ctx, to.breaker, ask)
	refusal, ok := errors.AsType[*apperr.Error](err)
	if ok && (refusal.Code == codeMisconfigured || refusal.Code == codeBusy) {
		refusal.Kind = apperr.Unavailable
		to.log.Warn("a call to a service was refused", "service", to.service, "error", err)
	}
	return result, err
}

func request[T any](ctx context.Context, to *callee, method, path string, body event.Message) (result T, err error) {
	if to.url == "" {
		return result, apperr.New(apperr.Invalid, codeMisconfigured,
			"the %[1]s service runs elsewhere, and the setting shop.%[1]s_url is empty", to.service)
	}
	signed, err := to.signer.SignForService()
	if err != nil {
		return result, err
	}
	var encoded []byte
	if body != nil {
		if encoded, err = json.Marshal(body); err != nil {
			return result, err
		}
	}
	reply, err := to.client.Send(ctx, method, to.url+path, http.Header{"Authorization": {"Bearer " + signed}}, encoded)
	switch _, wantsNone := any(result).(noBody); {
	case err != nil:
		return result, err
	case wantsNone && reply.Status == http.StatusNoContent:
		return result, nil
	case !wantsNone && reply.Status == http.StatusOK:
		return result, json.Unmarshal(reply.Body, &result)
	}
	return result, to.refusal(reply)
}

// lookUp gets one record by id. Any JSON object decodes without error, so the answer must also carry that id.
func lookUp[T any](ctx context.Context, to *callee, collection, id string, idOf func(T) string) (T, error) {
	found, err := request[T](ctx, to, http.MethodGet, "/api/v1/"+collection+"/"+id, nil)
	if err == nil && idOf(found) != id {
		err = fmt.Errorf("its answer is not about %s; check shop.%s_url", id, to.service)
	}
	return found, err
}

func (to *callee) refusal(reply fetch.Reply) error {
	var problem web.Problem
	own := json.Unmarshal(reply.Body, &problem) == nil && problem.Code != "" && problem.Code != "ROUTE_NOT_FOUND"
	switch {
	case reply.Status >= http.StatusInternalServerError:
		return fmt.Errorf("it answered %d %s", reply.Status, problem.Code)
	case reply.Status == http.StatusTooManyRequests:
		return apperr.New(apperr.TooMany, codeBusy, "the %s service is busy; try again", to.service)
	case own && reply.Status == http.StatusNotFound:
		return &apperr.Error{Kind: apperr.NotFound, Code: problem.Code, Message: problem.Detail}
	case own && reply.Status == http.StatusConflict:
		return &apperr.Error{Kind: apperr.Conflict, Code: problem.Code, Message: problem.Detail}
	}
	return apperr.Because(apperr.Invalid, codeMisconfigured, apperr.Say("SERVICE_IS_A_STRANGER",
		"the %[1]s service answered %[2]d; check that shop.%[1]s_url names a process with that role "+
			"and the same auth_secret", to.service, reply.Status))
}
