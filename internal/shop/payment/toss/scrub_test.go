package toss

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAnEchoedSecretKeyStaysOutOfErrors(t *testing.T) {
	encoded := base64.StdEncoding.EncodeToString([]byte(secret + ":"))
	refuse := func(message string) string {
		return fmt.Sprintf("HTTP/1.1 401 No\r\nConnection: close\r\n\r\n"+`{"code":%q,"message":%q}`, secret, message)
	}
	for name, reply := range map[string]string{
		"in an error":         refuse(secret + " Basic " + encoded),
		"where it is cut":     refuse(strings.Repeat("x", maxMessage-12) + secret),
		"in a broken payment": "HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n" + secret,
		"in place of HTTP":    secret + encoded + "\r\n\r\n",
	} {
		t.Run(name, func(t *testing.T) {
			client := connect(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
				if conn, _, err := http.NewResponseController(w).Hijack(); assert.NoError(t, err) {
					_, _ = conn.Write([]byte(reply))
					_ = conn.Close()
				}
			}), Options{SecretKey: secret})
			_, err := client.Find(t.Context(), "key")
			require.Error(t, err)
			assert.NotContains(t, err.Error(), secret[:10])
			assert.NotContains(t, err.Error(), encoded[:10])
		})
	}
}
