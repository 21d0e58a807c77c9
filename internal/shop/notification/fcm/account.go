package fcm

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"strings"

	signing "github.com/golang-jwt/jwt/v5"
	"golang.org/x/oauth2"
	"golang.org/x/oauth2/jwt"

	"github.com/pabal-dev/pabal/internal/backbone/fetch"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

const scope = "https://www.googleapis.com/auth/firebase.messaging"

type account struct {
	ProjectID    string `json:"project_id"`
	ClientEmail  string `json:"client_email"`
	PrivateKey   string `json:"private_key"`
	PrivateKeyID string `json:"private_key_id"`
	TokenURI     string `json:"token_uri"`
}

// parseAccount passes on no parser's error, since those quote their input.
func parseAccount(credentials string) (a account, err error) {
	const setting = "fcm.credentials"
	if json.Unmarshal([]byte(strings.TrimPrefix(credentials, "\uFEFF")), &a) != nil {
		return a, apperr.InvalidField(setting, "NOT_A_KEY_FILE",
			"must be the JSON of a service account's key, not the name of its file")
	}
	if _, ok := parseWebURL(a.TokenURI); !ok || a.ProjectID == "" || a.ClientEmail == "" {
		return a, apperr.InvalidField(setting, "KEY_INCOMPLETE",
			"must have project_id, client_email and token_uri, as a service account's key does")
	}
	if _, err := signing.ParseRSAPrivateKeyFromPEM([]byte(a.PrivateKey)); err != nil {
		return a, apperr.InvalidField(setting, "NOT_AN_RSA_KEY", "its private_key must be an RSA key in PEM")
	}
	return a, nil
}

func parseWebURL(text string) (*url.URL, bool) {
	parsed, err := url.Parse(text)
	return parsed, err == nil && (parsed.Scheme == "https" || parsed.Scheme == "http") && parsed.Host != ""
}

func (a account) config() *jwt.Config {
	return &jwt.Config{
		Email: a.ClientEmail, PrivateKey: []byte(a.PrivateKey), PrivateKeyID: a.PrivateKeyID,
		TokenURL: a.TokenURI, Scopes: []string{scope},
	}
}

var signedJWT = regexp.MustCompile(`eyJ[\w.-]+`)

// accessToken caches the token itself, because the library's cache would stay bound to the first caller's context.
func (c *Client) accessToken(ctx context.Context) (*oauth2.Token, error) {
	if kept := c.access.Load(); kept.Valid() {
		return kept, nil
	}
	client := &http.Client{Transport: viaFetch{ctx, c.http}}
	fresh, err := c.account.TokenSource(context.WithValue(ctx, oauth2.HTTPClient, client)).Token()
	if refusal, ok := errors.AsType[*oauth2.RetrieveError](err); ok {
		// The assertion is as good as a token, and an endpoint may echo it.
		return nil, fmt.Errorf("FCM's token endpoint answered %d: %s",
			refusal.Response.StatusCode, excerpt(signedJWT.ReplaceAllString(string(refusal.Body), "[token]")))
	}
	if err != nil {
		return nil, fmt.Errorf("FCM's token endpoint: %w", err)
	}
	if fresh.AccessToken == "" {
		return nil, errors.New("FCM's token endpoint gave no access_token")
	}
	c.access.Store(fresh)
	return fresh, nil
}

// viaFetch routes the library's request through fetch, for a context and the limits of every other outside call.
type viaFetch struct {
	ctx    context.Context
	client *fetch.Client
}

func (v viaFetch) RoundTrip(request *http.Request) (*http.Response, error) {
	defer request.Body.Close()
	body, err := io.ReadAll(request.Body)
	if err != nil {
		return nil, err
	}
	reply, err := v.client.Send(v.ctx, request.Method, request.URL.String(), request.Header, body)
	if err != nil {
		return nil, err
	}
	// Without the reply's header, no redirect is followed.
	content := io.NopCloser(bytes.NewReader(reply.Body))
	return &http.Response{StatusCode: reply.Status, Header: http.Header{}, Body: content}, nil
}

// Probe trades the credentials for an access token, and pushes nothing.
func (c *Client) Probe(ctx context.Context) error {
	_, err := c.accessToken(ctx)
	return err
}
