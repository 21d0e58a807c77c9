package shop

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"

	"github.com/pabal-dev/pabal/internal/backbone/breaker"
	"github.com/pabal-dev/pabal/internal/backbone/fetch"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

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

func request[T any](ctx context.Context, to *callee, method, path string, body *event.Store) (result T, err error) {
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
