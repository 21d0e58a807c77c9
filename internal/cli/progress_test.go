package cli

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
)

// screen returns the lines that a terminal shows after being sent written.
func screen(written string) []string {
	lines := strings.Split(strings.NewReplacer(wrapOff, "", wrapOn, "").Replace(written), "\n")
	for i, line := range lines {
		drawings := strings.Split(line, eraseLine)
		lines[i] = drawings[len(drawings)-1]
	}
	return lines
}

func TestLogLinesPassAboveTheBar(t *testing.T) {
	var terminal strings.Builder
	p := &Progress{out: &sharedWriter{writer: &terminal}, label: "hanul", unit: "tasks", terminal: true}

	p.Show(5, 20, "paused")
	fmt.Fprintln(p.out, "a log line")
	assert.Equal(t, []string{"a log line", "█████░░░░░░░░░░░░░░░ hanul: 5/20 tasks, paused"}, screen(terminal.String()))

	p.Show(0, 1, "will retry: two\nlines")
	assert.Equal(t, []string{"a log line", "hanul: 0/1 tasks, will retry: two lines"}, screen(terminal.String()))

	p.Close()
	fmt.Fprintln(p.out, "the result")
	assert.Equal(t, []string{"a log line", "the result", ""}, screen(terminal.String()))
}

func TestProgressAwayFromATerminalIsAnOccasionalLine(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var log strings.Builder
		p := (&Invocation{stderr: &sharedWriter{writer: &log}}).NewProgress("hanul", "tasks", 100)

		for done := 101; done <= 111; done++ {
			time.Sleep(time.Second)
			p.Show(done, 200, "")
		}
		p.Close()

		assert.Equal(t, "hanul: 105/200 tasks, about 1m35s left\nhanul: 110/200 tasks, about 1m30s left\n", log.String())
	})
}

func TestTimeLeftIsNoMorePreciseThanItCanBe(t *testing.T) {
	assert.Equal(t, "estimating the time left", timeLeft(time.Second, 2, 100))
	assert.Equal(t, "about 1h40m left", timeLeft(10*time.Second, 10, 6013))
	assert.Equal(t, "about 1s left", timeLeft(time.Second, 100, 1))
}
