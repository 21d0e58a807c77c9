// Package breaker is a circuit breaker for calls to another service: while that is down, they fail at once.
package breaker

import (
	"context"
	"errors"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/sony/gobreaker/v2"

	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/settings"
)

// Options configure a Breaker. It opens when, of at least MinCalls within Window, FailurePercent have failed.
type Options struct {
	FailurePercent, MinCalls int
	Window, OpenFor, Timeout time.Duration

	Log *slog.Logger
}

// Settings binds each setting to its field.
func (o *Options) Settings() settings.List {
	return settings.List{
		settings.New("breaker.failure_percent", "50", &o.FailurePercent, settings.Between(1, 100),
			"Share of failed calls to one of the shop's services at which its breaker opens"),
		settings.New("breaker.min_calls", "5", &o.MinCalls, settings.Between(1, 1_000_000),
			"Fewest calls that can open a breaker"),
		settings.New("breaker.window", "30s", &o.Window, settings.Duration, "How far back calls are counted"),
		settings.New("breaker.open_for", "10s", &o.OpenFor, settings.Duration,
			"How long an open breaker refuses before one call may probe"),
		settings.New("breaker.timeout", "5s", &o.Timeout, settings.Duration,
			"Time allowed for one call between the shop's services, or to one of the peers"),
	}
}

// Breaker guards the calls to one service.
type Breaker struct {
	service  string
	options  Options
	circuit  *gobreaker.TwoStepCircuitBreaker[struct{}]
	callers  *web.WaitingRoom
	openedAt atomic.Pointer[time.Time]
}

const (
	windowSteps = 10
	// maxCallers bounds those who wait for a service that is slow, until the breaker opens.
	maxCallers = 1024
)

// New returns a closed breaker.
func New(service string, options Options) *Breaker {
	b := &Breaker{service: service, options: options, callers: web.NewWaitingRoom("the "+service+" service", maxCallers)}
	b.openedAt.Store(&time.Time{})
	b.circuit = gobreaker.NewTwoStepCircuitBreaker[struct{}](gobreaker.Settings{
		Interval: options.Window, BucketPeriod: options.Window / windowSteps, Timeout: options.OpenFor,
		ReadyToTrip:  b.tooManyFailed,
		IsSuccessful: answered,
		IsExcluded:   func(err error) bool { return errors.Is(err, context.Canceled) },
		OnStateChange: func(_ string, _, to gobreaker.State) {
			if to == gobreaker.StateOpen {
				b.openedAt.Store(new(time.Now()))
			}
			options.Log.Warn("a circuit breaker changed its state", "service", service, "state", to.String())
		},
	})
	return b
}

func (b *Breaker) tooManyFailed(counts gobreaker.Counts) bool {
	failed := int(counts.TotalFailures)
	ended := failed + int(counts.TotalSuccesses)
	return ended >= b.options.MinCalls && failed*100 >= ended*b.options.FailurePercent
}

// verdict is the outcome to report to gobreaker, which opens only on a failure. So a success that brings a
// mostly failed window up to MinCalls is reported as a failure.
func (b *Breaker) verdict(outcome error) error {
	if answered(outcome) && b.circuit.State() == gobreaker.StateClosed {
		counts := b.circuit.Counts()
		if counts.TotalSuccesses++; b.tooManyFailed(counts) {
			return errors.New("too many of the calls before it failed")
		}
	}
	return outcome
}

// answered reports whether the service worked. A refusal, such as NotFound, counts as working.
func answered(err error) bool {
	refusal, refused := errors.AsType[*apperr.Error](err)
	return err == nil || (refused && refusal.Kind != apperr.Unavailable)
}

// Call makes one call. A failure, or an open breaker, becomes an apperr.Unavailable error.
// An HTTP request gives up its concurrency slot meanwhile.
func Call[T any](ctx context.Context, b *Breaker, call func(context.Context) (T, error)) (result T, err error) {
	leave, err := b.callers.Enter(ctx)
	if err != nil {
		return result, err
	}
	defer leave()
	done, err := b.circuit.Allow()
	if err != nil {
		return result, apperr.New(apperr.Unavailable, "CIRCUIT_OPEN",
			"the %s service has been failing and is not being called; try again shortly", b.service).
			WithRetryAfter(time.Until(b.openedAt.Load().Add(b.options.OpenFor)))
	}
	outcome := errors.New("the call panicked")
	defer func() { done(b.verdict(outcome)) }()

	timed, cancel := context.WithTimeout(ctx, b.options.Timeout)
	defer cancel()
	if result, outcome = call(timed); answered(outcome) || errors.Is(outcome, context.Canceled) {
		return result, outcome
	}
	b.options.Log.Warn("a call to a service failed", "service", b.service, "error", outcome)
	return result, apperr.New(apperr.Unavailable, "SERVICE_UNAVAILABLE",
		"the %s service is unavailable; try again", b.service)
}
