package app

import (
	"context"
	"errors"

	"github.com/pabal-dev/pabal/internal/backbone/doctor"
	"github.com/pabal-dev/pabal/internal/backbone/token"
)

// processes checks the other Pabals that this one calls.
func (e *Examination) processes(ctx context.Context) (checks []doctor.Check) {
	c := e.app.Config
	for _, url := range c.Peers {
		checks = append(checks, e.calling(ctx, "peer", func(ctx context.Context, caller doctor.Caller) doctor.Result { return caller.Peer(ctx, url) }))
	}
	for _, service := range []struct {
		role, url string
		isCalled  bool
	}{
		{"user", c.Shop.UserURL, c.HasRole("store")},
		{"store", c.Shop.StoreURL, c.HasRole("product") || c.HasRole("order")},
		{"order", c.Shop.OrderURL, c.HasRole("store")},
		{"product", c.Shop.ProductURL, c.HasRole("order")},
	} {
		switch name := service.role + "-service"; {
		case service.isCalled && service.url != "":
			checks = append(checks, e.calling(ctx, name, func(ctx context.Context, caller doctor.Caller) doctor.Result {
				return caller.Service(ctx, service.role, service.url)
			}))
		case service.isCalled && !c.HasRole(service.role):
			checks = append(checks, doctor.Known(name, doctor.Warn("set shop."+service.role+"_url",
				"the role %s runs elsewhere and has no address, so what needs it fails", service.role)))
		}
	}
	if len(checks) == 0 {
		return []doctor.Check{doctor.Known("peers", doctor.Off("neither peers nor the address of a service is set"))}
	}
	return checks
}

// calling signs with auth_secret, or else with the secret that processes on this database share.
func (e *Examination) calling(ctx context.Context, name string, probe func(context.Context, doctor.Caller) doctor.Result) doctor.Check {
	if secret := e.app.Config.AuthSecret; secret != "" {
		return doctor.Check{Name: name, Probe: func(ctx context.Context) doctor.Result {
			return probe(ctx, doctor.Caller{Client: e.http, Signer: token.SignerOf(secret.Reveal())})
		}}
	}
	return e.afterOpening(ctx, name, func(ctx context.Context) doctor.Result {
		if e.stored.has("token") {
			if signer, err := token.StoredSigner(ctx, e.stored.db); err == nil {
				return probe(ctx, doctor.Caller{Client: e.http, Signer: signer})
			}
		}
		return doctor.Fail("give both processes the same auth_secret", errors.New("auth_secret is empty, and the database gives none to sign a call with"))
	})
}
