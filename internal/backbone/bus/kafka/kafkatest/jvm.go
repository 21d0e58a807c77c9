package kafkatest

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

var childAttributes *syscall.SysProcAttr

// JVM is a Java program that is killed with the test, which shows the end of its output if it fails.
type JVM struct {
	t       testing.TB
	command *exec.Cmd
	log     string
	ended   chan struct{}
}

// StartJVM runs a class on PABAL_TEST_JAVA, or else the java on PATH, tuned to start soon and stay small.
func StartJVM(t testing.TB, classpath, class string, args ...string) *JVM {
	t.Helper()
	folder := t.TempDir()
	options := []string{
		"-Xmx384m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData",
		"-Djava.net.preferIPv4Stack=true", "-Djava.io.tmpdir=" + folder, "-cp", classpath, class,
	}
	j := &JVM{
		t: t, command: exec.Command(cmp.Or(os.Getenv("PABAL_TEST_JAVA"), "java"), append(options, args...)...),
		log: filepath.Join(folder, "output"), ended: make(chan struct{}),
	}
	log, err := os.Create(j.log)
	require.NoError(t, err)
	defer log.Close()
	j.command.Dir, j.command.Stdout, j.command.Stderr, j.command.SysProcAttr = folder, log, log, childAttributes
	require.NoError(t, j.command.Start())
	go func() {
		_ = j.command.Wait() // the status is read from ProcessState
		close(j.ended)
	}()
	t.Cleanup(func() {
		j.Kill()
		if t.Failed() {
			output := j.output()
			t.Logf("%s:\n%s", class, output[max(0, len(output)-4000):])
		}
	})
	return j
}

// Kill ends the program at once, and waits until it is gone.
func (j *JVM) Kill() {
	_ = j.command.Process.Kill() // it may have ended already
	<-j.ended
}

// Awaits waits until the program has printed text, and fails the test if it ends first.
func (j *JVM) Awaits(text string) {
	j.t.Helper()
	dbtest.Until(j.t, "Java prints "+text, func() bool {
		ended, printed := j.hasEnded(), strings.Contains(j.output(), text)
		require.True(j.t, printed || !ended, "Java ended before it printed %s", text)
		return printed
	})
}

func (j *JVM) succeeds() {
	j.t.Helper()
	dbtest.Until(j.t, "Java ends", j.hasEnded)
	require.Zero(j.t, j.command.ProcessState.ExitCode(), "Java's exit status")
}

func (j *JVM) hasEnded() bool {
	select {
	case <-j.ended:
		return true
	default:
		return false
	}
}

func (j *JVM) output() string {
	j.t.Helper()
	content, err := os.ReadFile(j.log)
	require.NoError(j.t, err)
	return string(content)
}
