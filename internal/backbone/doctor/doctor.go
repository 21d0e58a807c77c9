// Package doctor runs the checks of `pabal doctor`, and holds those that know no application.
// A check changes nothing and notifies nobody.
package doctor

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

// Status is how a check came out.
type Status string

// The statuses.
const (
	OK            Status = "OK"
	Warning       Status = "WARNING"
	Failed        Status = "FAILED"
	NotConfigured Status = "NOT_CONFIGURED"
)

// Result is what one check found. The zero value is that of a check that does not apply.
type Result struct {
	Check  string `json:"check"`
	Status Status `json:"status"`
	Detail string `json:"detail"`
	Fix    string `json:"mend,omitempty"`
	// WrongSetting marks a failure for which `pabal serve` would refuse to start.
	WrongSetting bool `json:"wrongSetting,omitempty"`
}

// Pass is a result that needs nothing.
func Pass(format string, args ...any) Result {
	return Result{Status: OK, Detail: fmt.Sprintf(format, args...)}
}

// Warn is a result that deserves a look.
func Warn(fix, format string, args ...any) Result {
	return Result{Status: Warning, Detail: fmt.Sprintf(format, args...), Fix: fix}
}

// Fail is a result that must be fixed. fix may be "" if the cause says what to do.
func Fail(fix string, cause error) Result {
	// Compact, because a driver repeats itself for each way in which it tried to connect.
	lines := strings.Split(cause.Error(), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimSuffix(strings.TrimSpace(line), ":")
	}
	return Result{
		Status: Failed, Detail: strings.Join(slices.CompactFunc(lines, repeats), "; "), Fix: fix,
		WrongSetting: apperr.Is(cause, apperr.Invalid) || errors.Is(cause, db.ErrBadURL),
	}
}

func repeats(a, b string) bool { return strings.HasSuffix(a, b) || strings.HasSuffix(b, a) }

// Off is the result of something that these settings do not use.
func Off(reason string) Result { return Result{Status: NotConfigured, Detail: reason} }

// A Probe looks at one thing. It must return soon after ctx ends.
type Probe func(ctx context.Context) Result

// Check is a named Probe.
type Check struct {
	Name  string
	Probe Probe
	// After, if set, waits for a prerequisite that has its own deadline. This check's deadline starts afterwards.
	After func()
	// Slack is added to the deadline, for a probe that must wait between its calls.
	Slack time.Duration
}

// Constant returns a check with a fixed result.
func Constant(name string, result Result) Check {
	return Check{Name: name, Probe: func(context.Context) Result { return result }}
}

// Reachable returns an unnamed check of a connection that either works or does not.
func Reachable(probe func(context.Context) error, success, fix string) Check {
	return Check{Probe: func(ctx context.Context) Result {
		if err := probe(ctx); err != nil {
			return Fail(fix, err)
		}
		return Pass("%s", success)
	}}
}

// Run runs the checks side by side, each within timeout, and returns their results in order.
func Run(ctx context.Context, timeout time.Duration, checks []Check) []Result {
	results := make([]Result, len(checks))
	var running sync.WaitGroup
	for i, check := range checks {
		running.Go(func() { results[i] = check.run(ctx, timeout) })
	}
	running.Wait()
	return slices.DeleteFunc(results, func(r Result) bool { return r.Status == "" })
}

func (c Check) run(ctx context.Context, timeout time.Duration) Result {
	if c.After != nil {
		c.After()
	}
	ctx, cancel := context.WithTimeout(ctx, timeout+c.Slack)
	defer cancel()
	result := c.Probe(ctx)
	if deadline, _ := ctx.Deadline(); result.Status == Failed && !time.Now().Before(deadline) {
		result.Detail = fmt.Sprintf("no answer within %s (%s)", timeout, result.Detail)
	}
	result.Check, result.Detail = c.Name, text.Line(result.Detail)
	return result
}
