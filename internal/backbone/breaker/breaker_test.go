package breaker_test

import (
	"context"
	"errors"
	"log/slog"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/breaker"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

var (
	errDown  = errors.New("connection refused by 10.0.0.7")
	outcomes = map[rune]error{
		'+': nil, '-': errDown, '4': apperr.New(apperr.NotFound, "NOT_FOUND", "none"),
		'5': apperr.New(apperr.Unavailable, "BUSY", "busy"), 'c': context.Canceled,
	}
)

type guard struct{ *breaker.Breaker }

func inBubble(t *testing.T, name string, test func(t *testing.T, g guard)) {
	t.Run(name, func(t *testing.T) {
		synctest.Test(t, func(t *testing.T) {
			test(t, guard{breaker.New("user", breaker.Options{
				FailurePercent: 50, MinCalls: 5, Window: 30 * time.Second, OpenFor: 10 * time.Second, Timeout: 5 * time.Second,
				Log: slog.New(slog.DiscardHandler),
			})})
		})
	})
}

func (g guard) call(work func(context.Context) error) error {
	_, err := breaker.Call(context.Background(), g.Breaker, func(ctx context.Context) (struct{}, error) { return struct{}{}, work(ctx) })
	return err
}

// play makes a call for each character of script, and returns how many were let through.
func (g guard) play(script string) (made int) {
	for _, outcome := range script {
		_ = g.call(func(context.Context) error { made++; return outcomes[outcome] })
	}
	return made
}

func (g guard) refusal(t *testing.T, outcome error) *apperr.Error {
	refusal, refused := errors.AsType[*apperr.Error](g.call(func(context.Context) error { return outcome }))
	require.True(t, refused)
	return refusal
}

func TestTheBreakerOpensAtHalfOfAtLeastFiveCalls(t *testing.T) {
	for script, opens := range map[string]bool{
		"----": false, "-----": true, "55555": true, "+++--": false, "+++---": true, "++++---": false,
		"---++": true, "----+": true, "44444444": false, "444--": false, "cccccccc": false, "cccc-": false,
	} {
		inBubble(t, script, func(t *testing.T, g guard) {
			assert.Equal(t, len(script), g.play(script))
			assert.Equal(t, opens, g.play("+") == 0)
		})
	}
}

func TestTheBreakerOverTime(t *testing.T) {
	inBubble(t, "it says when to come back, and probes after 10 s", func(t *testing.T, g guard) {
		g.play("-----")
		time.Sleep(3 * time.Second)
		refusal := g.refusal(t, nil)
		assert.Equal(t, apperr.Unavailable, refusal.Kind)
		assert.Equal(t, 7*time.Second, refusal.RetryAfter)
		time.Sleep(7*time.Second - time.Millisecond)
		assert.Zero(t, g.play("+"))
		time.Sleep(2 * time.Millisecond)
		assert.Equal(t, 1, g.play("-+"), "a failed probe opens it again")
		assert.Equal(t, 10*time.Second, g.refusal(t, nil).RetryAfter)
		time.Sleep(10*time.Second + time.Millisecond)
		assert.Equal(t, 6, g.play("c+----"), "a probe that was given up is no verdict, and a good one forgets the past")
	})
	inBubble(t, "one call probes at a time", func(t *testing.T, g guard) {
		g.play("-----")
		time.Sleep(11 * time.Second)
		require.NoError(t, g.call(func(context.Context) error {
			assert.Equal(t, "CIRCUIT_OPEN", g.refusal(t, nil).Code)
			return nil
		}))
	})
	inBubble(t, "old failures are forgotten", func(t *testing.T, g guard) {
		g.play("----")
		time.Sleep(31 * time.Second)
		assert.Equal(t, 4, g.play("---+"))
	})
	inBubble(t, "a call that hangs is cut off and counts", func(t *testing.T, g guard) {
		start := time.Now()
		assert.True(t, apperr.Is(g.call(func(ctx context.Context) error { <-ctx.Done(); return ctx.Err() }), apperr.Unavailable))
		assert.Equal(t, 5*time.Second, time.Since(start))
		assert.Equal(t, 4, g.play("----+"))
	})
	inBubble(t, "a refusal is passed on, and a failure's text is not", func(t *testing.T, g guard) {
		assert.Equal(t, outcomes['4'], g.refusal(t, outcomes['4']))
		assert.NotContains(t, g.refusal(t, errDown).Message, "10.0.0.7")
	})
}
