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
		return nil, apperr.InvalidField("fcm.base_url", "NOT_A_BASE_URL", "must be a URL that starts with https:// or http://")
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

type sendRequest struct {
	Message struct {
		Token        string            `json:"token"`
		Data         map[string]string `json:"data,omitempty"`
		Notification struct {
			Title string `json:"title"`
			Body  string `json:"body"`
		} `json:"notification"`
		Android struct {
			Notification struct {
				Tag string `json:"tag"`
			} `json:"notification"`
		} `json:"android"`
		APNS struct {
			Headers map[string]string `json:"headers"`
		} `json:"apns"`
	} `json:"message"`
}

func (m Message) encode() []byte {
	var request sendRequest
	wire := &request.Message
	wire.Token, wire.Data = m.Token, m.Data
	wire.Notification.Title, wire.Notification.Body = m.Title, m.Body
	wire.Android.Notification.Tag, wire.APNS.Headers = m.ID, map[string]string{"apns-collapse-id": m.ID}
	body, _ := json.Marshal(request) // nothing but strings
	return body
}

// Send returns nil once FCM has accepted the message. Any error but ErrDeadToken is worth another try.
func (c *Client) Send(ctx context.Context, m Message) error {
	access, err := c.accessToken(ctx)
	if err != nil {
		return err
	}
	reply, err := c.http.Send(ctx, http.MethodPost, c.sendURL, http.Header{"Authorization": {"Bearer " + access.AccessToken}}, m.encode())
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
