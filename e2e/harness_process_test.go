package e2e

import (
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

var childAttributes *syscall.SysProcAttr

// process is one run of the binary. It is killed with the test, which fails if it raced or panicked.
type process struct {
	t              testing.TB
	command        *exec.Cmd
	stdout, stderr output
	ended          chan struct{}
}

func startProcess(t testing.TB, folder string, env, args []string) *process {
	t.Helper()
	require.NoError(t, watchSources())
	p := &process{t: t, command: exec.Command(binary, args...), ended: make(chan struct{})}
	p.command.Dir, p.command.Env, p.command.SysProcAttr = folder, env, childAttributes
	p.command.Stdout, p.command.Stderr = &p.stdout, &p.stderr
	require.NoError(t, p.command.Start())
	go func() {
		_ = p.command.Wait() // the status is read from ProcessState
		close(p.ended)
	}()
	t.Cleanup(func() {
		p.kill()
		assert.NotRegexp(t, `DATA RACE|panic|fatal error`, p.stderr.String())
		if t.Failed() {
			t.Logf("pabal %s: %v\n%.4000s\n%.8000s", strings.Join(args, " "), p.command.ProcessState, &p.stdout, &p.stderr)
		}
	})
	return p
}

func (p *process) hasEnded() bool {
	select {
	case <-p.ended:
		return true
	default:
		return false
	}
}

// wait returns the exit status.
func (p *process) wait() int {
	p.t.Helper()
	dbtest.Until(p.t, "the process ends", p.hasEnded)
	return p.command.ProcessState.ExitCode()
}

// succeeds waits for status 0 and returns the standard output.
func (p *process) succeeds() string {
	p.t.Helper()
	require.Equal(p.t, 0, p.wait(), "exit status")
	return p.stdout.String()
}

func (p *process) signal(signal syscall.Signal) {
	p.t.Helper()
	require.NoError(p.t, p.command.Process.Signal(signal))
}

// stop asks for a shutdown, which must end with status 0.
func (p *process) stop() {
	p.t.Helper()
	httpClient.CloseIdleConnections() // net/http waits 5 s for one that was opened but never used
	p.signal(syscall.SIGTERM)
	p.succeeds()
}

func (p *process) kill() {
	_ = p.command.Process.Kill() // it may have ended already
	<-p.ended
}

// until waits for something that this process brings about, and fails at once if it ends first.
func (p *process) until(what string, holds func() bool) {
	p.t.Helper()
	dbtest.Until(p.t, what, func() bool {
		ended, held := p.hasEnded(), holds()
		require.True(p.t, held || !ended, "the process ended before %s", what)
		return held
	})
}

// awaits waits until a stream matches pattern, and returns the last group.
func (p *process) awaits(stream *output, pattern string) string {
	p.t.Helper()
	var match []string
	expression := regexp.MustCompile(pattern)
	p.until("it prints "+pattern, func() bool {
		match = expression.FindStringSubmatch(stream.String())
		return match != nil
	})
	return match[len(match)-1]
}

// output is a stream that can be read while the process writes it.
type output struct {
	mu   sync.Mutex
	text strings.Builder
}

func (o *output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.Write(p)
}

func (o *output) String() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.String()
}
