package newsbox

import (
	"context"
	"encoding/xml"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestFaultsTakeTheirTurns(t *testing.T) {
	site := New(key)
	site.Inject(Fault{When: func(r Request) bool { return r.Page == 2 }, Reply: Code("99")})
	site.Inject(Fault{Times: 2, Reply: Code("01")})
	site.Inject(Fault{Reply: Code("02")})
	assert.Equal(t, "99", ask(t, site, queryOf(2, 1)).Header.ResultCode)
	assert.Equal(t, []string{"01", "01", "02", "02"}, nextCodes(t, site, 4))
	site.ClearFaults()
	assert.Equal(t, []string{"00"}, nextCodes(t, site, 1))
}

func TestReadyReplies(t *testing.T) {
	answerWith := func(reply http.HandlerFunc) *httptest.ResponseRecorder {
		site := New(key)
		site.Inject(Fault{Reply: reply})
		return get(site, queryOf(1, 1))
	}
	assert.Equal(t, "{}", answerWith(Body("{}")).Body.String())

	w := answerWith(Status(http.StatusBadGateway))
	assert.Equal(t, http.StatusBadGateway, w.Code)
	assert.Contains(t, w.Body.String(), "serviceKey="+key)

	var doc struct {
		Code string `xml:"header>resultCode"`
	}
	require.NoError(t, xml.Unmarshal(answerWith(XMLCode("32")).Body.Bytes(), &doc))
	assert.Equal(t, "32", doc.Code)
}

func TestUnfinishedReplies(t *testing.T) {
	begin := func(ctx context.Context, reply http.HandlerFunc) io.ReadCloser {
		server := httptest.NewServer(reply)
		t.Cleanup(server.Close)
		request, err := http.NewRequestWithContext(ctx, http.MethodGet, server.URL, nil)
		require.NoError(t, err)
		response, err := server.Client().Do(request)
		require.NoError(t, err)
		t.Cleanup(func() { _ = response.Body.Close() })
		return response.Body
	}
	_, err := io.ReadAll(begin(t.Context(), Reset()))
	require.ErrorIs(t, err, io.ErrUnexpectedEOF)

	ctx, cancel := context.WithCancel(t.Context())
	body := begin(ctx, Hang())
	cancel()
	_, err = io.ReadAll(body)
	require.ErrorIs(t, err, context.Canceled)
}
