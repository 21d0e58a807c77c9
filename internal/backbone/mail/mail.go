// Package mail sends plain-text mail through an SMTP server.
package mail

import (
	"bytes"
	"context"
	"crypto/tls"
	"encoding/base64"
	"errors"
	"fmt"
	"net"
	netmail "net/mail"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	gomail "github.com/wneessen/go-mail"

	"github.com/pabal-dev/pabal/internal/platform/text"
)

// Sender is safe for concurrent use: each mail has a connection of its own.
type Sender struct {
	address               string
	user, password        string
	implicitTLS, loopback bool
	tls                   *tls.Config
	from                  *netmail.Address
	timeout               time.Duration
}

// Message is one mail to one recipient.
type Message struct {
	// ID makes the Message-ID, by which a mailbox knows a mail that was sent twice.
	ID                string
	To, Subject, Body string
	Attachments       []Attachment
}

// Attachment is a file that goes with a mail.
type Attachment struct {
	// ContentType may be empty, and then follows from the extension of Name.
	Name, ContentType string
	Content           []byte
}

// Send returns nil once the server has accepted the mail. Any error but ErrRecipientRefused is
// worth another try.
func (s *Sender) Send(ctx context.Context, m Message) error {
	message := gomail.NewMsg(gomail.WithNoDefaultUserAgent())
	if err := message.To(m.To); err != nil {
		return fmt.Errorf("%w: it is not an address", ErrRecipientRefused)
	}
	message.FromMailAddress(s.from)
	message.SetMessageIDWithValue(m.ID + s.from.Address[strings.LastIndex(s.from.Address, "@"):])
	message.SetGenHeader("Auto-Submitted", "auto-generated") // RFC 3834: no out-of-office replies
	message.Subject(text.Line(m.Subject))
	message.SetBodyString(gomail.TypeTextPlain, m.Body)
	for _, a := range m.Attachments {
		message.AttachReadSeeker(text.Line(a.Name), bytes.NewReader(a.Content),
			gomail.WithFileContentType(gomail.ContentType(text.Line(a.ContentType))))
	}

	call, cancel := context.WithTimeout(ctx, s.timeout)
	defer cancel()
	err := s.transmit(call, message)
	switch {
	case message.IsDelivered():
		// A failed QUIT must not have it sent again.
		return nil
	case ctx.Err() != nil:
		return ctx.Err()
	case call.Err() != nil:
		return fmt.Errorf("the SMTP server did not take the mail within %s", s.timeout)
	}
	return s.explain(err, m.To)
}

func (s *Sender) transmit(ctx context.Context, message *gomail.Msg) error {
	client, err := s.newClient(ctx)
	if err != nil {
		return err
	}
	return client.DialAndSendWithContext(ctx, message)
}

// newClient returns a client whose connection ends with ctx.
func (s *Sender) newClient(ctx context.Context) (*gomail.Client, error) {
	options := []gomail.Option{
		gomail.WithTLSConfig(s.tls), gomail.WithTLSPolicy(s.startTLSPolicy()), gomail.WithoutNoop(), gomail.WithoutRset(),
		// Longer than ctx, which is the deadline that counts.
		gomail.WithTimeout(2 * s.timeout),
		gomail.WithDialContextFunc(func(context.Context, string, string) (net.Conn, error) { return s.dial(ctx) }),
	}
	if s.password != "" {
		// NoEnc only lifts the library's own check: startTLSPolicy decides where a password may go.
		options = append(options, gomail.WithUsername(s.user), gomail.WithPassword(s.password),
			gomail.WithOpportunisticSMTPAuth(gomail.SMTPAuthPlainNoEnc, gomail.SMTPAuthLoginNoEnc))
	}
	return gomail.NewClient(s.tls.ServerName, options...)
}

func (s *Sender) startTLSPolicy() gomail.TLSPolicy {
	switch {
	case s.implicitTLS:
		return gomail.NoTLS
	case s.password != "" && !s.loopback:
		return gomail.TLSMandatory
	}
	return gomail.TLSOpportunistic
}

// dial returns a connection that ends with ctx. The library heeds a context only while it
// connects, and leaves the connection open after a failed greeting.
func (s *Sender) dial(ctx context.Context) (net.Conn, error) {
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", s.address)
	if err != nil {
		return nil, err
	}
	context.AfterFunc(ctx, func() { _ = conn.Close() })
	if s.implicitTLS {
		return tls.Client(conn, s.tls), nil
	}
	return conn, nil
}

// Probe connects and signs in as Send does, and hangs up without a mail.
func (s *Sender) Probe(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, s.timeout)
	defer cancel()
	client, err := s.newClient(ctx)
	if err == nil {
		err = client.DialWithContext(ctx)
	}
	if err != nil {
		return s.explain(err, "")
	}
	_ = client.Close() // a failed QUIT would not keep a mail from being sent
	return nil
}

// ErrRecipientRefused means that the address is at fault, so no other try can succeed.
var ErrRecipientRefused = errors.New("the recipient was refused for good")

const maxErrorBytes = 500

// explain returns the library's error as text alone, without the password and the recipient, which a server may
// echo: the error is stored and logged.
func (s *Sender) explain(err error, recipient string) error {
	said := err.Error()
	if s.password != "" {
		encode, quoted := base64.StdEncoding.EncodeToString, strconv.Quote(s.password)
		for _, secret := range []string{
			encode([]byte("\x00" + s.user + "\x00" + s.password)), encode([]byte(s.password)),
			quoted[1 : len(quoted)-1], s.password,
		} {
			said = strings.ReplaceAll(said, secret, "[password]")
		}
	}
	if recipient != "" {
		said = strings.ReplaceAll(said, recipient, "[address]")
	}
	said = text.Line(text.Excerpt(said, maxErrorBytes))
	if refusal, ok := errors.AsType[*gomail.SendError](err); ok && blamesRecipient(refusal, recipient) {
		return fmt.Errorf("%w: %s", ErrRecipientRefused, said)
	}
	return fmt.Errorf("SMTP: %s", said)
}

var (
	// The statuses of RFC 3463, and those of them that are about the recipient's address or mailbox.
	anyStatus       = regexp.MustCompile(`\b5\.\d+\.\d+\b`)
	recipientStatus = regexp.MustCompile(`^5\.(1\.([1-46]|10)|2\.\d+)$`)
	aboutUs         = regexp.MustCompile(`(?i)relay|sender|auth`)
)

// blamesRecipient tells a bad address from a refusal of the sender, such as a missing login, which servers also give in
// answer to RCPT. A setting fixes the latter, so that mail must be retried.
func blamesRecipient(refusal *gomail.SendError, recipient string) bool {
	if refusal.Reason != gomail.ErrSMTPRcptTo || refusal.ErrorCode() < 500 {
		return false
	}
	reply, _, _ := strings.Cut(refusal.Error(), ", affected recipient")
	reply = strings.ReplaceAll(reply, recipient, "")
	if status := anyStatus.FindString(reply); status != "" && status != "5.0.0" {
		return recipientStatus.MatchString(status)
	}
	return slices.Contains([]int{501, 550, 551, 552, 553}, refusal.ErrorCode()) && !aboutUs.MatchString(reply)
}
