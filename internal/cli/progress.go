package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/dates"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

const (
	plainProgressEvery = 5 * time.Second
	barWidth           = 20
	// minSample is how many units must be done before the total and the pace mean much.
	minSample = 3
)

// Progress shows how far long work has come: a bar on a terminal, and plain lines elsewhere.
type Progress struct {
	out         *sharedWriter
	label, unit string
	terminal    bool

	start, shownAt time.Time
	// doneAtStart keeps work that was done before we joined out of the estimate.
	doneAtStart int
}

// NewProgress starts to show the progress of some work, of which done units were finished already.
func (c *Invocation) NewProgress(label, unit string, done int) *Progress {
	return &Progress{
		out: c.stderr, label: label, unit: unit, start: time.Now(), shownAt: time.Now(), doneAtStart: done,
		terminal: isTerminal(c.stderr.writer) && c.getenv("TERM") != "dumb",
	}
}

// Show takes the state of unfinished work. A note replaces the time left.
func (p *Progress) Show(done, total int, note string) {
	if note == "" {
		note = timeLeft(time.Since(p.start), done-p.doneAtStart, total-done)
	}
	line := text.Line(fmt.Sprintf("%s: %d/%d %s, %s", p.label, done, total, p.unit, note))
	switch {
	case p.terminal && done < minSample:
		p.out.setStatus(line)
	case p.terminal:
		filled := barWidth * done / max(total, done)
		p.out.setStatus(strings.Repeat("█", filled) + strings.Repeat("░", barWidth-filled) + " " + line)
	case time.Since(p.shownAt) >= plainProgressEvery:
		p.shownAt = time.Now()
		fmt.Fprintln(p.out, line)
	}
}

// Close removes the bar.
func (p *Progress) Close() { p.out.setStatus("") }

func timeLeft(elapsed time.Duration, done, left int) string {
	if done < minSample {
		return "estimating the time left"
	}
	estimate, step := elapsed/time.Duration(done)*time.Duration(left), time.Second
	if estimate >= 5*time.Minute {
		step = time.Minute
	}
	return "about " + dates.FormatDuration(max(estimate.Round(step), step)) + " left"
}

// The terminal's controls. With wrapping off, the terminal itself cuts a line that is too long
// for it, so one erasure always removes the whole status.
const (
	eraseLine       = "\r\x1b[K"
	wrapOff, wrapOn = "\x1b[?7l", "\x1b[?7h"
)

// sharedWriter lets logs and progress, which come from several goroutines, use one stream. A
// status stays on the terminal's last line, below whatever is written.
type sharedWriter struct {
	mu     sync.Mutex
	writer io.Writer
	status string
}

// Write takes whole lines.
func (w *sharedWriter) Write(p []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.status == "" {
		return w.writer.Write(p)
	}
	_, err := fmt.Fprint(w.writer, eraseLine, string(p), wrapOff, w.status, wrapOn)
	return len(p), err
}

func (w *sharedWriter) setStatus(status string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if status != w.status {
		w.status = status
		fmt.Fprint(w.writer, eraseLine, wrapOff, status, wrapOn)
	}
}

// OrLeftQueued explains, if err is an interruption, that the queued work is kept.
func OrLeftQueued(err error) error {
	if errors.Is(err, context.Canceled) {
		return errors.New("interrupted; what was queued is kept, and goes on when a server or this command runs again")
	}
	return err
}

// PollUntil calls look until it reports done or fails. It keeps polling through an outage of the database.
func PollUntil(ctx context.Context, a *app.App, look func() (done bool, err error)) error {
	for {
		if done, err := look(); (done || err != nil) && !errors.Is(err, db.ErrUnavailable) {
			return err
		}
		if !bus.Pause(ctx, a.Config.Bus.PollInterval) {
			return ctx.Err()
		}
	}
}
