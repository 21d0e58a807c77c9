package safetydata

import (
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The captures are the API's real replies, which are not ours to publish.
func TestRealCaptures(t *testing.T) {
	folder := os.Getenv("PABAL_TEST_CAPTURES")
	if folder == "" {
		t.Skip("PABAL_TEST_CAPTURES is not set")
	}
	for name, code := range map[string]string{"error-30-key.json": "30", "error-32-ip.json": "32"} {
		body, err := os.ReadFile(filepath.Join(folder, "safetydata", name))
		require.NoError(t, err)
		_, err = readReply(http.StatusOK, string(body))
		var refusal *Refusal
		require.ErrorAs(t, err, &refusal)
		assert.Equal(t, code, refusal.Code)
		assert.NotEmpty(t, refusal.Message)
	}
}
