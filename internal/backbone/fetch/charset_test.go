package fetch_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/fetch"
)

// fire is 화재 in EUC-KR.
const fire = "\xc8\xad\xc0\xe7"

func getReply(t *testing.T, status int, contentType, body string) (fetch.Reply, error) {
	return get(t, serve(t, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", contentType)
		w.WriteHeader(status)
		_, _ = w.Write([]byte(body))
	}))
}

func TestABodyIsDecodedAsItsReplyDeclares(t *testing.T) {
	const prologue = `<?xml version='1.0' encoding='EUC-KR'?>`
	for name, c := range map[string]struct{ contentType, sent, want string }{
		"by the header":                  {"application/json;charset=EUC-KR", fire, "화재"},
		"quoted, among other parameters": {`text/plain; a=b; CHARSET="ks_c_5601-1987"`, fire, "화재"},
		"by Java's name":                 {"application/json;charset=MS949", "\x8c\x63", "똠"},
		"EUC-KR that is also UTF-8":      {"text/plain;charset=EUC-KR", "\xc4\xa1", "치"},
		"Western":                        {"text/plain;charset=windows-1252", "Men\x92s Gr\xf6\xdfe", "Men’s Größe"},
		"by the XML declaration":         {"application/xml", prologue + fire, prologue + "화재"},
		"the header before XML's":        {"application/xml;charset=UTF-8", prologue + "화재", prologue + "화재"},
		"a byte order mark before all":   {"text/plain;charset=EUC-KR", "\xff\xfe\x54\xd6\xac\xc7", "화재"},
		"the mark of UTF-8":              {"text/plain;charset=EUC-KR", "\uFEFF화재", "화재"},
		"UTF-8 if nothing is declared":   {"application/json", "화재 \uFFFD", "화재 \uFFFD"},
		"UTF-8 under a default label":    {"application/json;charset=ISO-8859-1", "화재", "화재"},
		"UTF-8 under a label of nothing": {"application/json;charset=none", "화재", "화재"},
	} {
		reply, err := getReply(t, http.StatusOK, c.contentType, c.sent)
		assert.NoError(t, err, name)
		assert.Equal(t, c.want, string(reply.Body), name)
	}
}

func TestASuccessThatDoesNotDecodeFailsButARefusalKeepsItsStatus(t *testing.T) {
	for _, c := range []struct{ contentType, sent, says string }{
		{"application/json", fire, "the reply does not decode as UTF-8, and declares no other charset"},
		{"application/json;charset=UTF-8", fire, `the reply does not decode as "UTF-8", its declared charset`},
		{"application/json;charset=EUC-KR", "화재 대피", `does not decode as "EUC-KR"`},
		{"application/json;charset=EUC-KR", fire[:3], `does not decode as "EUC-KR"`},
		{"application/json;charset=runes", fire, `the reply does not decode: its charset "runes" is unknown`},
	} {
		_, err := getReply(t, http.StatusOK, c.contentType, c.sent)
		assert.ErrorContains(t, err, c.says)

		reply, err := getReply(t, http.StatusTooManyRequests, c.contentType, "slow "+c.sent)
		require.NoError(t, err)
		assert.Equal(t, http.StatusTooManyRequests, reply.Status)
		assert.Contains(t, string(reply.Body), "slow ")
	}
}
