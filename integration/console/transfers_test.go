package console_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAnUploadThatIsStillArrivingKeepsNoOtherImportOut(t *testing.T) {
	t.Parallel()
	w := onSQLite(t)
	admin := w.admin()
	body, sender := io.Pipe()
	request := httptest.NewRequest(http.MethodPost, w.server.URL+"/console/imports/sellers", body)
	request.Header.Set("Content-Type", "multipart/form-data; boundary=b")
	request.AddCookie(admin.client.Jar.Cookies(request.URL)[0])
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		w.server.Config.Handler.ServeHTTP(httptest.NewRecorder(), request)
	}()
	_, err := io.WriteString(sender, "--b\r\nContent-Disposition: form-data; name=file; filename=list.csv\r\n\r\n")
	require.NoError(t, err)

	assert.Equal(t, http.StatusOK, admin.upload("imports/sellers", "login\nhanul\n").status)
	assert.Equal(t, 1, w.count("crawl_sellers"))
	require.NoError(t, sender.Close())
	<-ended
}
