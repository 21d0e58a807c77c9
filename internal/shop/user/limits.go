package user

import (
	"runtime"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/limiter"
)

const (
	// accountsPerAddress multiplies the limit of one account into that of an address, which an office or a
	// mobile network shares among many people.
	accountsPerAddress = 5
	// waitingPerHash is how many requests may queue for each hash that runs. The last of them waits a few seconds.
	waitingPerHash = 100
	// mailsPerAccount and mailsPerAddress are how many requests for a mailed link are taken in a minute.
	mailsPerAccount, mailsPerAddress = 3, 20
)

// hashesAtOnce leaves half of the cores to everything else, however many people log in.
func hashesAtOnce() int { return max(1, runtime.GOMAXPROCS(0)/2) }

// limits are those of logins, sign-ups and mailed links, in this process.
type limits struct {
	// passwordChecks queues every request that needs a hash. A request enters it before any other limit is checked.
	passwordChecks                                *web.WaitingRoom
	failuresByAccount, failuresByAddress, signups *limiter.Limiter
	mailsByAccount, mailsByAddress                *limiter.Limiter
}

func newLimits(now func() time.Time, o Options) limits {
	// This warning is the only sign of a proxy that sends no X-Forwarded-For.
	warn := func(counted string) func(string) {
		return func(address string) {
			o.Log.Warn("an address has reached its limit of "+counted+"; if it is your proxy's, all customers "+
				"share that limit until the proxy sends X-Forwarded-For and is in http.trusted_proxies", "address", address)
		}
	}
	perAddress := accountsPerAddress * o.MaxFailedLogins
	accountRefusal := apperr.New(apperr.TooMany, "TOO_MANY_FAILED_LOGINS", "the limit of %d failed logins a minute "+
		"for one account and address (shop.max_failed_logins) is reached; try again later", o.MaxFailedLogins)
	addressRefusal := apperr.Because(apperr.TooMany, "TOO_MANY_FAILED_LOGINS",
		apperr.Say("TOO_MANY_FAILED_LOGINS_FROM_ADDRESS", "the limit of %d failed logins a minute from one address "+
			"(%d times shop.max_failed_logins) is reached; try again later", perAddress, accountsPerAddress))
	signupRefusal := apperr.New(apperr.TooMany, "TOO_MANY_SIGNUPS",
		"the limit of %d sign-ups a minute from one address (shop.max_signups) is reached; try again later", o.MaxSignups)
	mailRefusal := apperr.New(apperr.TooMany, "TOO_MANY_MAILS", "too many mails were asked for; try again in a minute")
	return limits{
		passwordChecks:    web.NewWaitingRoom("a password to be checked", waitingPerHash*hashesAtOnce()),
		failuresByAccount: limiter.New(now, limiter.Limit{PerMinute: o.MaxFailedLogins, Refusal: accountRefusal}),
		failuresByAddress: limiter.New(now,
			limiter.Limit{PerMinute: perAddress, Reached: warn("failed logins"), Refusal: addressRefusal}),
		signups:        limiter.New(now, limiter.Limit{PerMinute: o.MaxSignups, Reached: warn("sign-ups"), Refusal: signupRefusal}),
		mailsByAccount: limiter.New(now, limiter.Limit{PerMinute: mailsPerAccount, Refusal: mailRefusal}),
		mailsByAddress: limiter.New(now,
			limiter.Limit{PerMinute: mailsPerAddress, Reached: warn("password resets"), Refusal: mailRefusal}),
	}
}
