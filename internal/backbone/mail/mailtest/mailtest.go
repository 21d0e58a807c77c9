// Package mailtest runs an SMTP server on loopback inside a test.
package mailtest

import (
	"bytes"
	"cmp"
	"crypto/tls"
	"encoding/base64"
	"io"
	"mime"
	"mime/quotedprintable"
	"net"
	"net/mail"
	"net/textproto"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Silence is a reply that never comes.
const Silence = "(silence)"

// Options configure a Server.
type Options struct {
	// TLS is offered by STARTTLS, or with Implicit spoken from the first byte.
	TLS      *tls.Config
	Implicit bool
}

// Mail is what the server accepted, decoded.
type Mail struct {
	Header            mail.Header
	To, Subject, Body string
	// Login is "user:password", or "".
	Login     string
	Encrypted bool
}

// Server accepts every login and mail, unless it is told otherwise.
type Server struct {
	Address string
	t       testing.TB
	options Options

	mu       sync.Mutex
	replies  map[string]string
	commands []string
	mails    []Mail
}

// Start returns a server that stops with the test, once its clients have hung up.
func Start(t testing.TB, options Options) *Server {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	s := &Server{Address: listener.Addr().String(), t: t, options: options, replies: map[string]string{}}
	var serving sync.WaitGroup
	serving.Go(func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			serving.Go(func() { s.serve(conn) })
		}
	})
	t.Cleanup(func() {
		assert.NoError(t, listener.Close())
		serving.Wait()
	})
	return s
}

// Answer replaces the reply to a command, such as RCPT, and "" restores it.
func (s *Server) Answer(verb, reply string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.replies[verb] = reply
}

// Mails returns the accepted mails, oldest first.
func (s *Server) Mails() []Mail {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.mails)
}

// Heard reports whether a client has sent a command.
func (s *Server) Heard(verb string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Contains(s.commands, verb)
}

func (s *Server) hear(verb string) (reply string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.commands = append(s.commands, verb)
	return s.replies[verb]
}

func (s *Server) serve(conn net.Conn) {
	defer conn.Close()
	wire, envelope := textproto.NewConn(conn), Mail{}
	encrypt := func() { wire, envelope = textproto.NewConn(tls.Server(conn, s.options.TLS)), Mail{Encrypted: true} }
	say := func(reply string) { _ = wire.PrintfLine("%s", reply) } // the next read fails too
	if s.options.Implicit {
		encrypt()
	}
	say("220 ready")
	for line, err := wire.ReadLine(); err == nil; line, err = wire.ReadLine() {
		verb, argument, _ := strings.Cut(line, " ")
		switch reply := s.hear(verb); cmp.Or(reply, verb) {
		case Silence:
		case "EHLO":
			say("250-hello")
			if s.options.TLS != nil && !envelope.Encrypted {
				say("250-STARTTLS")
			}
			say("250 AUTH PLAIN")
		case "STARTTLS":
			say("220 go ahead")
			encrypt()
		case "AUTH":
			login, _ := base64.StdEncoding.DecodeString(strings.TrimPrefix(argument, "PLAIN "))
			envelope.Login = strings.ReplaceAll(strings.TrimPrefix(string(login), "\x00"), "\x00", ":")
			say("235 welcome")
		case "RCPT":
			envelope.To = strings.Trim(strings.TrimPrefix(argument, "TO:"), "<>")
			say("250 ok")
		case "DATA":
			say("354 go ahead")
			if data, err := wire.ReadDotBytes(); err == nil {
				s.accept(envelope, data)
				say("250 queued")
			}
		case "QUIT":
			say("221 bye")
		case verb:
			say("250 ok")
		default:
			say(reply)
		}
	}
}

func (s *Server) accept(m Mail, data []byte) {
	parsed, err := mail.ReadMessage(bytes.NewReader(data))
	if !assert.NoError(s.t, err) {
		return
	}
	body, err := io.ReadAll(quotedprintable.NewReader(parsed.Body))
	assert.NoError(s.t, err)
	m.Header, m.Body = parsed.Header, strings.TrimSuffix(string(body), "\n")
	m.Subject, err = new(mime.WordDecoder).DecodeHeader(parsed.Header.Get("Subject"))
	assert.NoError(s.t, err)

	s.mu.Lock()
	defer s.mu.Unlock()
	s.mails = append(s.mails, m)
}
