package app

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/doctor"
	"github.com/pabal-dev/pabal/internal/shop/analytics"
	"github.com/pabal-dev/pabal/internal/shop/notification/fcm"
	"github.com/pabal-dev/pabal/internal/shop/notification/mail"
	"github.com/pabal-dev/pabal/internal/shop/payment/toss"
)

func (e *Examination) toss() doctor.Check {
	options := e.app.shopOptions().Payment
	if off, isUnused := e.unused("toss", "payment", "shop.toss_secret_key", options.Toss.SecretKey != ""); isUnused {
		return off
	}
	secret, client := readTossKey(options.Toss.SecretKey), readTossKey(options.ClientKey)
	const takeBoth = "copy shop.toss_secret_key and shop.toss_client_key as one pair from Toss's developer centre"
	return doctor.Check{Name: "toss", Probe: func(ctx context.Context) doctor.Result {
		switch {
		case strings.HasSuffix(secret.kind, "ck"):
			return doctor.Fail(takeBoth, fmt.Errorf("shop.toss_secret_key holds a %s client key", secret.mode))
		case secret.mode != "" && client.mode != "" && secret.mode != client.mode:
			return doctor.Fail(takeBoth, fmt.Errorf("the secret key is a %s key and the client key a %s key, so no payment can be confirmed", secret.mode, client.mode))
		}
		api := toss.NewClient(options.Toss)
		defer api.Close()
		switch err := api.Probe(ctx); {
		case toss.VerdictOf(err) == toss.OurFault:
			return doctor.Fail(takeBoth, err)
		case err != nil:
			return doctor.Fail("check shop.toss_base_url, and that it can be reached from here", err)
		case secret.kind != "" && client.kind != "" && secret.isForWidget() != client.isForWidget():
			return doctor.Warn(takeBoth, "Toss takes the secret key, but only one of the two keys is for the payment widget")
		case secret.mode == "test":
			return doctor.Pass("Toss takes the secret key; it is a test key, so no real money moves")
		}
		return doctor.Pass("Toss takes the secret key")
	}}
}

// tossKey is what a key's prefix tells. Both fields are empty for a key of another form.
type tossKey struct{ mode, kind string }

var tossKeyPrefix = regexp.MustCompile(`^(test|live)_(g?[sc]k)_`)

func readTossKey(key string) tossKey {
	if parts := tossKeyPrefix.FindStringSubmatch(key); parts != nil {
		return tossKey{mode: parts[1], kind: parts[2]}
	}
	return tossKey{}
}

func (k tossKey) isForWidget() bool { return strings.HasPrefix(k.kind, "g") }

func (e *Examination) smtp() doctor.Check {
	options := e.app.shopOptions().Notification
	var wrongAddress error
	if e.app.Config.HasRole("notification") {
		wrongAddress = options.CheckAdminEmail()
	}
	if off, isUnused := e.unused("smtp", "notification", "smtp.url", options.SMTPURL != ""); isUnused {
		if wrongAddress != nil {
			return e.refused("smtp", wrongAddress)
		}
		return off
	}
	sender, err := mail.NewSender(options.Mail())
	if err := errors.Join(wrongAddress, err); err != nil {
		return e.refused("smtp", err)
	}
	return reaching("smtp", sender.Probe, "the server answers, and takes any login in smtp.url; no mail was sent",
		"check the host, port and login in smtp.url; port 465 needs smtps://, and 587 smtp://")
}

func (e *Examination) fcm() doctor.Check {
	options := e.app.shopOptions().Notification
	if off, isUnused := e.unused("fcm", "notification", "fcm.credentials", options.FCMCredentials != ""); isUnused {
		return off
	}
	client, err := fcm.NewClient(options.Push())
	if err != nil {
		return e.refused("fcm", err)
	}
	e.closers = append(e.closers, client.Close)
	return reaching("fcm", client.Probe, "the credentials get an access token; nothing was pushed",
		"check this machine's clock, and that the key's token_uri can be reached; if the key was deleted, put a new one in fcm.credentials")
}

func (e *Examination) search() doctor.Check {
	options := e.app.shopOptions().Analytics
	if off, isUnused := e.unused("search", "analytics", "search.url", options.SearchURL != ""); isUnused {
		return off
	}
	service, err := analytics.New(nil, e.app.Bus, options)
	if err != nil {
		return e.refused("search", err)
	}
	e.closers = append(e.closers, service.Close)
	return reaching("search", service.ProbeSearch, "the server answers, and takes any login in search.url",
		"check the scheme, host, port and login in search.url, and that the server runs")
}
