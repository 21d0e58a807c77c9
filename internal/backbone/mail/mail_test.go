package mail

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/base64"
	"errors"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/mail/mailtest"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

var message = Message{ID: "n-1", To: "sender.kim@buyer.example", Subject: "결제가 완료되었습니다", Body: "1,047,600원\n.\n감사합니다"}

// newSender returns a sender that reaches server, whatever host its URL names.
func newSender(t *testing.T, url string, server *mailtest.Server) *Sender {
	s, err := NewSender(Options{URL: url, From: "파발 <shop@relay.example>", Timeout: time.Minute})
	require.NoError(t, err)
	s.address = server.Address
	return s
}

func TestAMailIsPlainTextWithAStableID(t *testing.T) {
	server := mailtest.Start(t, mailtest.Options{})
	sender, twoLines := newSender(t, "smtp://shop:p%40ss@localhost", server), message
	twoLines.Subject = "Hello\r\nBcc: other@buyer.example"
	require.NoError(t, sender.Send(t.Context(), message))
	server.Answer("QUIT", "421 closing")
	require.NoError(t, sender.Send(t.Context(), twoLines), "it was accepted before the goodbye failed")

	first, second := server.Mails()[0], server.Mails()[1]
	assert.Equal(t, []string{message.To, message.Subject, message.Body, "shop:p@ss"}, []string{first.To, first.Subject, first.Body, first.Login})
	assert.Equal(t, "text/plain; charset=UTF-8", first.Header.Get("Content-Type"))
	assert.Equal(t, "<n-1@relay.example>", first.Header.Get("Message-ID"))
	assert.Equal(t, first.Header.Get("Message-ID"), second.Header.Get("Message-ID"))
	assert.Equal(t, "Hello  Bcc: other@buyer.example", second.Subject)
	assert.Empty(t, second.Header.Get("Bcc"))
}

func TestAPasswordLeavesTheMachineOnlyUnderTLS(t *testing.T) {
	// Only for its certificate, which is made out to example.com.
	donor := httptest.NewTLSServer(nil)
	donor.Close()
	certificate, trusted := &tls.Config{Certificates: donor.TLS.Certificates}, x509.NewCertPool()
	trusted.AddCert(donor.Certificate())
	plain, startTLS, implicit := mailtest.Options{}, mailtest.Options{TLS: certificate}, mailtest.Options{TLS: certificate, Implicit: true}

	for _, c := range []struct {
		url     string
		server  mailtest.Options
		refusal string
	}{
		{"smtp://u:secret@example.com", startTLS, ""},
		{"smtps://u:secret@example.com", implicit, ""},
		{"smtp://example.com", startTLS, ""},
		{"smtp://example.com", plain, ""},
		{"smtp://u:secret@[::1]", plain, ""},
		{"smtp://u:secret@localhost", startTLS, ""},
		{"smtp://u:secret@example.com", plain, "does not support STARTTLS"},
		{"smtp://u:secret@other.example", startTLS, "certificate"},
		{"smtps://u:secret@other.example", implicit, "certificate"},
	} {
		server := mailtest.Start(t, c.server)
		sender := newSender(t, c.url, server)
		sender.tls.RootCAs = trusted
		err := sender.Send(t.Context(), message)
		if c.refusal != "" {
			require.ErrorContains(t, err, c.refusal, c.url)
			assert.False(t, server.Heard("AUTH"), c.url)
			continue
		}
		require.NoError(t, err, c.url)
		assert.Equal(t, c.server.TLS != nil, server.Mails()[0].Encrypted, c.url)
	}
}

func TestOnlyABadAddressIsRefusedForGood(t *testing.T) {
	login := base64.StdEncoding.EncodeToString([]byte("\x00u\x00hunter2"))
	for _, c := range []struct {
		verb, reply string
		forGood     bool
	}{
		{"RCPT", "550 5.1.1 User unknown in relay recipient table", true},
		{"RCPT", "550 no mailbox " + message.To, true},
		{"RCPT", "552 5.2.2 mailbox full", true},
		{"RCPT", "450 4.2.0 greylisted", false},
		{"RCPT", "550 relay not permitted", false},
		{"RCPT", "554 5.7.1 Access denied", false},
		{"RCPT", "553 5.1.8 no such domain", false},
		{"RCPT", "530 log in first", false},
		{"MAIL", "550 5.1.1 unknown", false},
		{"DATA", "554 no", false},
		{"AUTH", "535 5.7.8 neither hunter2 nor " + login + " will do", false},
	} {
		server := mailtest.Start(t, mailtest.Options{})
		server.Answer(c.verb, c.reply)
		err := newSender(t, "smtp://u:hunter2@127.0.0.1", server).Send(t.Context(), message)
		require.ErrorContains(t, err, c.reply[:3])
		assert.Equal(t, c.forGood, errors.Is(err, ErrRecipientRefused), c.reply)
		assert.NotContains(t, err.Error(), "hunter2")
		assert.NotContains(t, err.Error(), login)
		assert.NotContains(t, err.Error(), message.To)
	}
	sender := newSender(t, "smtp://127.0.0.1", mailtest.Start(t, mailtest.Options{}))
	assert.ErrorIs(t, sender.Send(t.Context(), Message{To: "a@buyer.example, b@buyer.example"}), ErrRecipientRefused)
}

func TestASilentServerIsGivenUp(t *testing.T) {
	server := mailtest.Start(t, mailtest.Options{})
	server.Answer("RCPT", mailtest.Silence)
	sender := newSender(t, "smtp://127.0.0.1", server)
	sender.timeout = 24 * time.Hour

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	outcome := make(chan error, 1)
	go func() { outcome <- sender.Send(ctx, message) }()
	dbtest.Until(t, "the sender waits", func() bool { return server.Heard("RCPT") })
	cancel()
	require.ErrorIs(t, <-outcome, context.Canceled)

	sender.timeout = 20 * time.Millisecond
	assert.ErrorContains(t, sender.Send(t.Context(), message), "within 20ms")
}

func TestSettings(t *testing.T) {
	for url, address := range map[string]string{
		"smtp://mail.example": "mail.example:25", "smtp://u:p@mail.example/": "mail.example:587",
		"smtps://mail.example": "mail.example:465", "smtp://[::1]:2525": "[::1]:2525",
	} {
		sender, err := NewSender(Options{URL: url, From: "shop@shop.example"})
		require.NoError(t, err)
		assert.Equal(t, address, sender.address)
	}
	for _, url := range []string{
		"mail.example:25", "https://u:hunter2@mail.example", "smtp://u:hunter2@", "smtp://u:hunter2%@mail.example",
		"smtp://u:12/hunter2@mail.example", "smtp://u:12#hunter2@mail.example", "smtp://u@mail.example", "smtp://mail.example:99999",
	} {
		_, err := NewSender(Options{URL: url, From: "shop@shop.example"})
		require.True(t, apperr.Is(err, apperr.Invalid), url)
		assert.Regexp(t, `^smtp\.url: `, err.Error())
		assert.NotContains(t, err.Error(), "hunter2")
	}
}
