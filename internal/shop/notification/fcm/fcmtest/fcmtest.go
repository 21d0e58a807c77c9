// Package fcmtest runs a stand-in for FCM and its token endpoint on loopback inside a test.
package fcmtest

import (
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"

	"github.com/golang-jwt/jwt/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const clientEmail = "push@shop.example"

// Making a key is slow, so all servers share one.
var accountKey = sync.OnceValues(func() (*rsa.PrivateKey, error) { return rsa.GenerateKey(rand.Reader, 2048) })

// Push is a message that the server accepted.
type Push struct {
	Token        string
	Notification struct{ Title, Body string }
	Data         map[string]string
	Android      struct{ Notification struct{ Tag string } }
	APNS         struct{ Headers map[string]string }
}

// Refusal is an answer other than success.
type Refusal struct {
	Status           int
	Body, RetryAfter string
}

// Coded returns a refusal with one of FCM's own error codes.
func Coded(status int, code, message string) Refusal {
	return Refusal{Status: status, Body: fmt.Sprintf(`{"error": {"code": %d, "message": %q,
		"details": [{"@type": "type.googleapis.com/google.firebase.fcm.v1.FcmError", "errorCode": %q}]}}`,
		status, message, code)}
}

// Server accepts every push that carries an access token of its own, unless it is told otherwise.
type Server struct {
	URL string
	// Credentials is the JSON of the one service account that it knows.
	Credentials string
	t           testing.TB
	key         *rsa.PrivateKey

	mu       sync.Mutex
	issued   []string
	revoked  int
	refusals map[string]Refusal
	pushes   []Push
}

// Start returns a server that stops with the test.
func Start(t testing.TB) *Server {
	key, err := accountKey()
	require.NoError(t, err)
	s := &Server{t: t, key: key, refusals: map[string]Refusal{}}
	mux := http.NewServeMux()
	mux.HandleFunc("POST /token", s.issue)
	mux.HandleFunc("POST /v1/projects/my-shop/messages:send", s.send)
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)

	encoded, err := x509.MarshalPKCS8PrivateKey(key)
	require.NoError(t, err)
	credentials, err := json.Marshal(map[string]string{
		"type": "service_account", "project_id": "my-shop", "client_email": clientEmail,
		"token_uri": server.URL + "/token", "private_key_id": "key-1",
		"private_key": string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: encoded})),
	})
	require.NoError(t, err)
	s.URL, s.Credentials = server.URL, string(credentials)
	return s
}

// Refuse sets the answer to the pushes to a device; the zero Refusal accepts them again.
func (s *Server) Refuse(token string, refusal Refusal) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.refusals[token] = refusal
}

// Revoke ends the access tokens issued so far.
func (s *Server) Revoke() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.revoked = len(s.issued)
}

// Issued returns the access tokens, oldest first.
func (s *Server) Issued() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.issued)
}

// Pushes returns what was accepted for a device, oldest first.
func (s *Server) Pushes(token string) []Push {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(s.pushes), func(p Push) bool { return p.Token != token })
}

func (s *Server) issue(w http.ResponseWriter, r *http.Request) {
	assertion, claims := r.PostFormValue("assertion"), jwt.MapClaims{}
	_, err := jwt.ParseWithClaims(assertion, claims, func(*jwt.Token) (any, error) { return &s.key.PublicKey, nil },
		jwt.WithValidMethods([]string{"RS256"}), jwt.WithIssuer(clientEmail),
		jwt.WithAudience("http://"+r.Host+"/token"), jwt.WithExpirationRequired())
	if err != nil || claims["scope"] != "https://www.googleapis.com/auth/firebase.messaging" ||
		r.PostFormValue("grant_type") != "urn:ietf:params:oauth:grant-type:jwt-bearer" {
		http.Error(w, fmt.Sprintf(`{"error": "invalid_grant", "error_description": "cannot accept %s"}`, assertion),
			http.StatusBadRequest)
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.issued = append(s.issued, rand.Text())
	fmt.Fprintf(w, `{"access_token": %q, "token_type": "Bearer", "expires_in": 3599}`, s.issued[len(s.issued)-1])
}

func (s *Server) send(w http.ResponseWriter, r *http.Request) {
	var request struct{ Message Push }
	assert.NoError(s.t, json.NewDecoder(r.Body).Decode(&request))
	s.mu.Lock()
	defer s.mu.Unlock()

	refusal, shown := s.refusals[request.Message.Token], r.Header.Get("Authorization")
	if !slices.ContainsFunc(s.issued[s.revoked:], func(token string) bool { return shown == "Bearer "+token }) {
		body := fmt.Sprintf(`{"error": {"status": "UNAUTHENTICATED", "message": "cannot accept %s"}}`, shown)
		refusal = Refusal{Status: http.StatusUnauthorized, Body: body}
	}
	if refusal.Status != 0 {
		if refusal.RetryAfter != "" {
			w.Header().Set("Retry-After", refusal.RetryAfter)
		}
		http.Error(w, refusal.Body, refusal.Status)
		return
	}
	s.pushes = append(s.pushes, request.Message)
	fmt.Fprintf(w, `{"name": "projects/my-shop/messages/%d"}`, len(s.pushes))
}
