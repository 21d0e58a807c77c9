package kafka_test

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"log/slog"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kfake"

	"github.com/pabal-dev/pabal/internal/backbone/bus/kafka"
)

// journal is a log that can be read while it is written.
type journal struct {
	mu   sync.Mutex
	text strings.Builder
}

func (j *journal) Write(p []byte) (int, error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.text.Write(p)
}

func (j *journal) String() string {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.text.String()
}

func (j *journal) record(o *kafka.Options) { o.Log = slog.New(slog.NewTextHandler(j, nil)) }

// certificate returns net/http's self-signed one for 127.0.0.1, also as files.
func certificate(t *testing.T) (pair tls.Certificate, certFile, keyFile string) {
	server := httptest.NewTLSServer(nil)
	server.Close()
	pair, certFile, keyFile = server.TLS.Certificates[0], filepath.Join(t.TempDir(), "cert.pem"), filepath.Join(t.TempDir(), "key.pem")
	key, err := x509.MarshalPKCS8PrivateKey(pair.PrivateKey)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(certFile, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: pair.Certificate[0]}), 0o600))
	require.NoError(t, os.WriteFile(keyFile, pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}), 0o600))
	return pair, certFile, keyFile
}

func TestEachSASLMechanismOverTLS(t *testing.T) {
	t.Parallel()
	pair, certFile, keyFile := certificate(t)
	for _, mechanism := range []string{"plain", "scram-sha-256", "scram-sha-512"} {
		t.Run(mechanism, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t, kfake.TLS(&tls.Config{Certificates: []tls.Certificate{pair}, ClientAuth: tls.RequireAnyClientCert}),
				kfake.EnableSASL(), kfake.Superuser(strings.ToUpper(mechanism), "pabal", "the-right-password"))
			signIn := func(o *kafka.Options) {
				o.CAFile, o.CertFile, o.KeyFile = certFile, certFile, keyFile
				o.Mechanism, o.Username, o.Password = mechanism, "pabal", "the-right-password"
			}
			sender := w.open("", signIn).run()
			sender.publish(noKey, note{N: 1})
			assert.Equal(t, []int{1}, drained(sender, w.open("", signIn).serving("reader")))

			distrustful := w.open("", signIn, func(o *kafka.Options) { o.CAFile = "" })
			assert.ErrorContains(t, distrustful.edge.Ping(t.Context()), "certificate")

			log := &journal{}
			mistaken := w.open("", signIn, log.record, func(o *kafka.Options) { o.Password = "a-mistyped-password" }).run()
			mistaken.publish(noKey, note{N: 2})
			w.until("the refusal is logged", func() bool { return strings.Contains(log.String(), "reaching Kafka failed") })
			assert.Contains(t, log.String(), "kafka.password")
			assert.NotContains(t, log.String(), "a-mistyped-password")
			assert.Zero(t, mistaken.count("bus_attempts"))
		})
	}
}

func TestSettingsThatCannotWorkAreRefused(t *testing.T) {
	t.Parallel()
	_, certFile, keyFile := certificate(t)
	for setting, wrong := range map[string][]kafka.Options{
		"kafka.sasl_mechanism": {{Mechanism: "plain"}, {Username: "pabal", Password: "secret"}, {Mechanism: "plain", Username: "pabal"}},
		"kafka.tls_ca_file":    {{CAFile: certFile + ".missing"}, {CAFile: keyFile}},
		"kafka.tls_cert_file":  {{CertFile: certFile}, {KeyFile: keyFile}},
	} {
		for _, options := range wrong {
			_, err := kafka.New(nil, nil, options)
			assert.ErrorContains(t, err, setting)
		}
	}
}
