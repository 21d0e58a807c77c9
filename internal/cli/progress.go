package cli

import (
	"fmt"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

const plainProgressEvery = 5 * time.Second

// progress shows how far long work has come: a bar on a terminal, and plain lines elsewhere.
type progress struct {
	out   *sharedWriter
	label string
	bar   *progressbar.ProgressBar // nil away from a terminal

	start, shownAt time.Time
	// doneAtStart keeps work that was done before we joined out of the estimate.
	doneAtStart int
}

func (c *invocation) newProgress(label string, done int) *progress {
	p := &progress{out: c.stderr, label: label, start: time.Now(), shownAt: time.Now(), doneAtStart: done}
	if file, ok := c.stderr.writer.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		p.bar = progressbar.NewOptions(1, progressbar.OptionSetWriter(c.stderr), progressbar.OptionSetWidth(24),
			progressbar.OptionSetPredictTime(false), progressbar.OptionSetElapsedTime(false))
	}
	return p
}

// show takes the state of unfinished work. A note replaces the time left.
func (p *progress) show(done, total int, note string) {
	if note == "" {
		note = timeLeft(time.Since(p.start), done-p.doneAtStart, total-done)
	}
	line := fmt.Sprintf("%s: %d/%d tasks, %s", p.label, done, total, note)
	switch {
	case p.bar != nil:
		p.bar.ChangeMax(total)
		p.bar.Describe(line)
		_ = p.bar.Set(done) // a terminal that has gone is no reason to stop the work
	case time.Since(p.shownAt) >= plainProgressEvery:
		p.shownAt = time.Now()
		fmt.Fprintln(p.out, line)
	}
}

func (p *progress) close() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}

func timeLeft(elapsed time.Duration, done, left int) string {
	if done < 3 {
		return "estimating the time left"
	}
	return "about " + (elapsed / time.Duration(done) * time.Duration(left)).Round(time.Second).String() + " left"
}
