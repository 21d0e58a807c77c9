package shop

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/cache"
	"github.com/pabal-dev/pabal/internal/backbone/doctor"
	"github.com/pabal-dev/pabal/internal/platform/settings"
	"github.com/pabal-dev/pabal/internal/shop/analytics"
	"github.com/pabal-dev/pabal/internal/shop/notification"
	"github.com/pabal-dev/pabal/internal/shop/notification/fcm"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/payment"
	"github.com/pabal-dev/pabal/internal/shop/payment/toss"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/store"
	"github.com/pabal-dev/pabal/internal/shop/user"
)

func (o *Options) doctorChecks(ctx context.Context, d *app.Doctor) []doctor.Check {
	o.share(d.Config, d.Log)
	n := o.Notification
	checks := o.serviceChecks(ctx, d)
	// serve refuses a malformed address even with no mail server.
	if err := n.CheckAdminEmail(); err != nil && d.Config.HasRole(notification.Name) {
		checks = append(checks, d.Refused("admin-email", err))
	}
	if d.Config.HasRole(user.Name) && d.Config.SMTPURL != "" && d.Config.PublicURL == "" {
		problem := "the mails that reset a password or verify an address carry a code, but no link"
		if d.Config.Address() != "" {
			problem = "the mails that reset a password or verify an address link to the address that the server listens on"
		}
		checks = append(checks, doctor.Constant("mail-links", doctor.Warn("set public_url", "%s", problem)))
	}
	return append(checks,
		d.IfUsed("redis", name, "redis.url", o.RedisURL != "", func() (doctor.Check, error) { return o.redisCheck(d) }),
		d.IfUsed("toss", payment.Name, "shop.toss_secret_key", o.Payment.Toss.SecretKey != "", func() (doctor.Check, error) {
			return doctor.Check{Probe: o.probeToss}, nil
		}),
		d.IfUsed("fcm", notification.Name, "fcm.credentials", n.FCMCredentials != "", func() (doctor.Check, error) {
			client, err := fcm.NewClient(n.Push())
			return doctor.Reachable(func(ctx context.Context) error {
				defer client.Close()
				return client.Probe(ctx)
			}, "the credentials get an access token; nothing was pushed", "check this machine's clock, and that the key's "+
				"token_uri can be reached; if the key was deleted, put a new one in fcm.credentials"), err
		}),
		d.IfUsed("search", analytics.Name, "search.url", o.Analytics.SearchURL != "", func() (doctor.Check, error) {
			probe, err := analytics.ProbeSearch(o.Analytics)
			return doctor.Reachable(probe, "the server answers, and takes any login in search.url",
				"check the scheme, host, port and login in search.url, and that the server runs"), err
		}))
}

// serviceChecks checks each service that this process calls and that runs elsewhere.
func (o *Options) serviceChecks(ctx context.Context, d *app.Doctor) (checks []doctor.Check) {
	for _, callee := range []struct {
		role    string
		callers []string
	}{
		{user.Name, []string{store.Name}}, {store.Name, []string{user.Name, product.Name, order.Name}},
		{order.Name, []string{user.Name, store.Name}}, {product.Name, []string{order.Name}},
	} {
		switch check, url := callee.role+"-service", o.urlOf(callee.role); {
		case !slices.ContainsFunc(callee.callers, d.Config.HasRole):
		case url != "":
			checks = append(checks, d.Calling(ctx, check, func(ctx context.Context, caller doctor.Caller) doctor.Result {
				return caller.Service(ctx, callee.role, url)
			}))
		case !d.Config.HasRole(callee.role):
			checks = append(checks, doctor.Constant(check, doctor.Warn("set shop."+callee.role+"_url",
				"the role %s runs elsewhere and has no address, so what needs it fails", callee.role)))
		}
	}
	return checks
}

func (o *Options) redisCheck(d *app.Doctor) (doctor.Check, error) {
	server, err := cache.Open(o.RedisURL.Reveal(), d.Timeout, d.Log)
	return doctor.Check{Probe: func(ctx context.Context) doctor.Result {
		defer server.Close()
		switch roundTrip, replica, err := server.Probe(ctx); {
		case err != nil:
			return doctor.Fail("check the address, password and scheme (rediss:// for TLS) in redis.url, "+
				"and that Redis runs", err)
		case replica:
			return doctor.Fail("point redis.url at the primary", errors.New("it is a replica, which takes no writes"))
		case roundTrip > o.RedisTimeout:
			return doctor.Warn("raise redis.timeout, or the shop goes without its cache",
				"a call took %s", roundTrip.Round(time.Millisecond))
		}
		return doctor.Pass("it answers")
	}}, err
}

func (o *Options) probeToss(ctx context.Context) doctor.Result {
	const takeBoth = "copy shop.toss_secret_key and shop.toss_client_key as one pair from Toss's developer centre"
	secret, client := readTossKey(o.Payment.Toss.SecretKey), readTossKey(o.Payment.ClientKey)
	switch {
	case strings.HasSuffix(secret.kind, "ck"):
		return doctor.Fail(takeBoth, fmt.Errorf("shop.toss_secret_key holds a %s client key", secret.mode))
	case secret.mode != "" && client.mode != "" && secret.mode != client.mode:
		return doctor.Fail(takeBoth, fmt.Errorf("the secret key is a %s key and the client key a %s key, "+
			"so no payment can be confirmed", secret.mode, client.mode))
	}
	api := toss.NewClient(o.Payment.Toss)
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
}

// tossKey is what a key's prefix tells. Both fields are empty for a key of another form.
type tossKey struct{ mode, kind string }

var tossKeyPrefix = regexp.MustCompile(`^(test|live)_(g?[sc]k)_`)

func readTossKey(key settings.Secret) tossKey {
	if parts := tossKeyPrefix.FindStringSubmatch(key.Reveal()); parts != nil {
		return tossKey{mode: parts[1], kind: parts[2]}
	}
	return tossKey{}
}

func (k tossKey) isForWidget() bool { return strings.HasPrefix(k.kind, "g") }
