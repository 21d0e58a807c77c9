// Package fcm pushes notifications through Firebase Cloud Messaging's HTTP v1 API.
package fcm

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"sync/atomic"
	"time"

	"golang.org/x/oauth2"
	"golang.org/x/oauth2/jwt"

	"github.com/pabal-dev/pabal/internal/backbone/fetch"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// Options configure a Client.
type Options struct {
	// Credentials is a service account's key, as the JSON that Google gives out.
	Credentials string
	BaseURL     string
	// Timeout is that of each call.
	Timeout time.Duration
}

// Client is safe for concurrent use. No error of its shows the private key or a token.
type Client struct {
	http    *fetch.Client
	sendURL string
	account *jwt.Config
	access  atomic.Pointer[oauth2.Token]
}

// NewClient checks the options, and calls nobody.
func NewClient(options Options) (*Client, error) {
	account, err := parseAccount(options.Credentials)
	if err != nil {
		return nil, err
	}
	base, ok := parseWebURL(options.BaseURL)
	if !ok {
		return nil, apperr.InvalidField("fcm.base_url", "NOT_A_BASE_URL",
			"must be a URL that starts with https:// or http://")
	}
	return &Client{
		http:    fetch.New(fetch.Options{UserAgent: "Pabal", Timeout: options.Timeout}),
		sendURL: base.JoinPath("v1/projects", url.PathEscape(account.ProjectID), "messages:send").String(),
		account: account.config(),
	}, nil
}

// Close drops the idle connections.
func (c *Client) Close() { c.http.Close() }

// Message is one notification for one device.
type Message struct {
	// ID makes a push that is sent twice replace itself on the device.
	ID          string
	Token       string
	Title, Body string
	Data        map[string]string
}

func (m Message) encode() []byte {
	type object = map[string]any
	message := object{
		"token":        m.Token,
		"notification": object{"title": m.Title, "body": m.Body},
		"android":      object{"notification": object{"tag": m.ID}},
		"apns":         object{"headers": object{"apns-collapse-id": m.ID}},
	}
	if len(m.Data) > 0 {
		message["data"] = m.Data
	}
	body, _ := json.Marshal(object{"message": message}) // nothing but strings
	return body
}

// Send returns nil once FCM has accepted the message. Any error but ErrDeadToken is worth another try.
func (c *Client) Send(ctx context.Context, m Message) error {
	access, err := c.accessToken(ctx)
	if err != nil {
		return err
	}
	header := http.Header{"Authorization": {"Bearer " + access.AccessToken}}
	reply, err := c.http.Send(ctx, http.MethodPost, c.sendURL, header, m.encode())
	if err != nil {
		return fmt.Errorf("FCM: %w", err)
	}
	if reply.Status == http.StatusOK {
		return nil
	}
	if reply.Status == http.StatusUnauthorized {
		// It was revoked before its time, so the next try gets another.
		c.access.CompareAndSwap(access, nil)
	}
	return refusalOf(reply, access.AccessToken, m.Token)
}
