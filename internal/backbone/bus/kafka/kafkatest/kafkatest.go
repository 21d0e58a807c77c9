// Package kafkatest gives a test a real Apache Kafka: the one that all share, or one of its own to kill.
package kafkatest

import (
	_ "embed"
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

//go:embed broker.properties
var properties string

// Shared returns the address of the broker that all tests share, so each needs topics and groups
// of its own. It skips the test if PABAL_TEST_KAFKA_BROKERS is not set.
func Shared(t testing.TB) (brokers string) {
	t.Helper()
	return variable(t, "PABAL_TEST_KAFKA_BROKERS")
}

// Broker is one KRaft node that belongs to a test. Call its methods from the test's goroutine.
type Broker struct {
	// Address is HOST:PORT, and stays the same after a restart.
	Address string

	t                 testing.TB
	classpath, config string
	running           *JVM
}

// Start starts an empty broker that ends with the test. Each extra property is a line
// NAME=VALUE that overrides the defaults; in it, {address} stands for the broker's address and
// {controller} for its controller's. It skips the test if PABAL_TEST_KAFKA_CLASSPATH is not set.
func Start(t testing.TB, extraProperties ...string) *Broker {
	t.Helper()
	classpath := variable(t, "PABAL_TEST_KAFKA_CLASSPATH")
	folder := t.TempDir()
	b := &Broker{Address: freeAddress(t), t: t, classpath: classpath, config: filepath.Join(folder, "broker.properties")}
	lines := append([]string{
		properties,
		"listeners=PLAINTEXT://{address},CONTROLLER://{controller}",
		"controller.quorum.voters=1@{controller}",
		"log.dirs=" + filepath.ToSlash(filepath.Join(folder, "logs")),
	}, extraProperties...)
	addresses := strings.NewReplacer("{address}", b.Address, "{controller}", freeAddress(t))
	require.NoError(t, os.WriteFile(b.config, []byte(addresses.Replace(strings.Join(lines, "\n"))+"\n"), 0o600))

	StartJVM(t, classpath, "kafka.tools.StorageTool", "format",
		"--cluster-id", "cGFiYWwtdGVzdC1rYWZrYQ", "--config", b.config).succeeds()
	b.Restart()
	return b
}

// Kill ends the broker as a crash would, and waits until it is gone.
func (b *Broker) Kill() {
	if b.running != nil {
		b.running.Kill()
	}
}

// Restart kills the broker if it runs, starts it on the same data and waits until it serves.
func (b *Broker) Restart() {
	b.t.Helper()
	b.Kill()
	b.running = StartJVM(b.t, b.classpath, "kafka.Kafka", b.config)
	b.running.Awaits("Kafka Server started")
}

func variable(t testing.TB, name string) string {
	t.Helper()
	value := os.Getenv(name)
	if value == "" {
		t.Skip(name + " is not set")
	}
	return value
}

// freeAddress picks a port below those of scripts/servers and of outgoing connections, one of
// which could otherwise take it while the broker is down.
func freeAddress(t testing.TB) string {
	t.Helper()
	for range 100 {
		address := fmt.Sprintf("127.0.0.1:%d", 10000+rand.IntN(10000))
		if listener, err := net.Listen("tcp", address); err == nil {
			require.NoError(t, listener.Close())
			return address
		}
	}
	require.FailNow(t, "found no free port")
	return ""
}
