package fcm_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/notification/fcm"
	"github.com/pabal-dev/pabal/internal/shop/notification/fcm/fcmtest"
)

var message = fcm.Message{ID: "n-1", Token: "phone:APA91", Title: "결제 완료", Body: "1,000원", Data: map[string]string{"kind": "PAID"}}

func newClient(t *testing.T, credentials, baseURL string) *fcm.Client {
	client, err := fcm.NewClient(fcm.Options{Credentials: credentials, BaseURL: baseURL, Timeout: time.Minute})
	require.NoError(t, err)
	t.Cleanup(client.Close)
	return client
}

func TestAnAccessTokenServesUntilItIsRefused(t *testing.T) {
	server := fcmtest.Start(t)
	client := newClient(t, "\uFEFF"+server.Credentials, server.URL+"/")
	assert.Empty(t, server.Issued(), "making a client calls nobody")

	first, cancel := context.WithCancel(t.Context())
	require.NoError(t, client.Send(first, message))
	cancel()
	require.NoError(t, client.Send(t.Context(), message))
	require.Len(t, server.Issued(), 1)

	push := server.Pushes(message.Token)[0]
	assert.Equal(t, []string{"결제 완료", "1,000원"}, []string{push.Notification.Title, push.Notification.Body})
	assert.Equal(t, message.Data, push.Data)
	assert.Equal(t, []string{"n-1", "n-1"}, []string{push.Android.Notification.Tag, push.APNS.Headers["apns-collapse-id"]})

	server.Revoke()
	assert.EqualError(t, client.Send(t.Context(), message), "FCM answered 401: UNAUTHENTICATED cannot accept Bearer [token]")
	require.ErrorContains(t, client.Send(first, message), "context canceled")
	require.NoError(t, client.Send(t.Context(), message))
	assert.Len(t, server.Issued(), 2)

	stranger := newClient(t, strings.Replace(server.Credentials, "push@", "other@", 1), server.URL)
	assert.EqualError(t, stranger.Send(t.Context(), message),
		`FCM's token endpoint answered 400: {"error": "invalid_grant", "error_description": "cannot accept [token]"}`)
}

func TestOnlyARefusalThatNamesTheTokenEndsADevice(t *testing.T) {
	server := fcmtest.Start(t)
	client := newClient(t, server.Credentials, server.URL)
	violation := func(field string) fcmtest.Refusal {
		return fcmtest.Refusal{Status: 400, Body: `{"error": {"status": "INVALID_ARGUMENT", "message": "Request contains an invalid argument.",
			"details": [{"fieldViolations": [{"field": "` + field + `"}]}]}}`}
	}
	for refusal, dead := range map[fcmtest.Refusal]bool{
		fcmtest.Coded(404, "UNREGISTERED", "Requested entity was not found."):                                  true,
		fcmtest.Coded(400, "INVALID_ARGUMENT", "The registration token is not a valid FCM registration token"): true,
		violation("message.token"):                                         true,
		violation("message.data"):                                          false,
		fcmtest.Coded(403, "SENDER_ID_MISMATCH", "SenderId mismatch"):      false,
		fcmtest.Coded(429, "QUOTA_EXCEEDED", "Too many to "+message.Token): false,
		fcmtest.Coded(503, "UNAVAILABLE", "Try again"):                     false,
		{Status: 404, Body: "<html>Not Found</html>"}:                      false,
	} {
		server.Refuse(message.Token, refusal)
		err := client.Send(t.Context(), message)
		require.Error(t, err, refusal)
		assert.Equal(t, dead, errors.Is(err, fcm.ErrDeadToken), refusal)
		assert.NotContains(t, err.Error(), message.Token)
	}
}

func TestBadSettingsAreNamedAndNotShown(t *testing.T) {
	server := fcmtest.Start(t)
	without := func(part string) string { return strings.Replace(server.Credentials, part, "x", 1) }
	for _, credentials := range []string{
		"key.json", server.Credentials[:900], without("project_id"), without("client_email"), without("token_uri"), without("MII"),
	} {
		_, err := fcm.NewClient(fcm.Options{Credentials: credentials, BaseURL: server.URL})
		require.True(t, apperr.Is(err, apperr.Invalid), err)
		assert.Regexp(t, `^fcm\.credentials: `, err.Error())
		assert.NotRegexp(t, `[\w+/]{20}`, err.Error())
	}
	_, err := fcm.NewClient(fcm.Options{Credentials: server.Credentials, BaseURL: "no-scheme"})
	assert.ErrorContains(t, err, "fcm.base_url: ")
}
