package main

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"time"
)

const adminToken = "the-admin-token-of-the-benchmark"

// command gets nothing of the caller's environment, so that no setting of theirs reaches it.
func (t *trial) command(ctx context.Context, program string, env []string, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, filepath.Join(t.home, program), args...)
	command.Dir, command.Env = t.folder, append([]string{"HOME=" + t.folder, "TMPDIR=" + t.folder}, env...)
	command.WaitDelay = 5 * time.Second
	return command
}

// pabal runs the real binary. Outside services that settings do not name are a loopback server
// that has nothing.
func (t *trial) pabal(ctx context.Context, d database, settings []string, args ...string) *exec.Cmd {
	nowhere := t.serveOnLoopback(http.NotFoundHandler())
	program := ".bin/pabal"
	if t.onEarlier {
		program = earlierBinary
	}
	return t.command(ctx, program, slices.Concat([]string{
		"PABAL_DATABASE_URL=" + d.pabalURL(), "PABAL_ADMIN_TOKEN=" + adminToken,
		"PABAL_CRAWL_BASE_URL=" + nowhere, "PABAL_NEWS_BASE_URL=" + nowhere, "PABAL_SHOP_TOSS_BASE_URL=" + nowhere,
	}, settings), args...)
}

func (t *trial) python(ctx context.Context, script string, args ...string) *exec.Cmd {
	return t.command(ctx, ".venv/bin/python", nil, append([]string{filepath.Join(t.home, "peers", script)}, args...)...)
}

func (t *trial) serveOnLoopback(handler http.Handler) (url string) {
	server := httptest.NewServer(handler)
	t.atEnd(func() error { server.Close(); return nil })
	return server.URL
}

func succeed(command *exec.Cmd) error {
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", command, err, tail(output))
	}
	return nil
}

func tail(output []byte) []byte { return output[max(0, len(output)-4000):] }

// timeClient times a program from its first request to a site until its exit. That leaves out
// starting an interpreter, which a long job would not notice.
func (t *trial) timeClient(site http.Handler, client func(siteURL string) *exec.Cmd) (time.Duration, error) {
	firstRequest := sync.OnceValue(time.Now)
	err := succeed(client(t.serveOnLoopback(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		firstRequest()
		site.ServeHTTP(w, r)
	}))))
	return time.Since(firstRequest()), err
}
