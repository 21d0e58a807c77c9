package web_test

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
)

func TestSheetsGoInAndOut(t *testing.T) {
	d := dbtest.Open(t, dbtest.NewURL(t, db.SQLite), db.Options{}, token.Schema())
	api := web.New(d, webtest.Options(t, d))
	type row struct {
		Name string `json:"name"`
	}
	routes, arrived, release := web.Group{Prefix: "/things"}, make(chan struct{}), make(chan struct{})
	web.HandleUpload(api, routes.Post("", "importThings", "", http.StatusOK),
		func(context.Context, *struct{ web.Uploading }) error { return nil },
		func(ctx context.Context, _ *struct{ web.Uploading }, file sheet.File) (names []string, err error) {
			_, err = sheet.Read(ctx, file, []sheet.Column{{Name: "name"}}, func(r *sheet.Row) { names = append(names, r.Text("name")) })
			return names, err
		})
	web.HandleExport(api, routes.Get("", "exportThings", ""), "things",
		func(_ context.Context, _ *struct{ web.Exporting }, format sheet.Format, file io.Writer) error {
			arrived <- struct{}{}
			<-release
			_, err := sheet.Export(file, format, time.UTC, func(visit func([]row) error) error { return visit([]row{{"봄"}}) })
			return err
		})
	client := webtest.NewClient(t, api, d)

	const form = "--b\r\nContent-Disposition: form-data; name=\"file\"\r\n\r\nname\n봄\r\n"
	multipart := []string{"Content-Type", "multipart/form-data; boundary=b"}
	assert.Equal(t, []string{"봄"}, webtest.Decode[[]string](client.Do("POST /things", "name\n봄"), http.StatusOK))
	assert.Equal(t, []string{"봄"}, webtest.Decode[[]string](client.Do("POST /things", form+"--b--\r\n", multipart...), http.StatusOK))
	client.Do("POST /things", form+form+"--b--\r\n", multipart...).Refused(http.StatusBadRequest, "VALIDATION_FAILED")
	client.Do("POST /things", "").Refused(http.StatusBadRequest, "VALIDATION_FAILED")
	client.Do("POST /things", strings.Repeat("a", 10<<20+1)).Refused(http.StatusRequestEntityTooLarge, "FILE_TOO_LARGE")

	var bomb bytes.Buffer
	archive := zip.NewWriter(&bomb)
	_, err := archive.CreateRaw(&zip.FileHeader{Name: "xl/sharedStrings.xml", Method: zip.Deflate, UncompressedSize64: 200 << 20})
	require.NoError(t, errors.Join(err, archive.Close()))
	assert.Contains(t, client.Do("POST /things", bomb.String()).Refused(http.StatusRequestEntityTooLarge, "FILE_TOO_LARGE").Detail, "128 MiB")

	answers := make(chan webtest.Answer)
	for range 2 {
		go func() { answers <- client.Do("GET /things?format=csv", "") }()
		<-arrived
	}
	client.Do("GET /things", "").Refused(http.StatusServiceUnavailable, "TOO_MANY_TRANSFERS")
	other := client.With(client.NewToken(token.Admin))
	require.Equal(t, http.StatusOK, other.Do("POST /things", "name\n봄").Code, "one caller keeps no other out")
	close(release)
	for range 2 {
		answer := <-answers
		assert.Equal(t, "attachment; filename=things.csv", answer.Header().Get("Content-Disposition"))
		assert.Equal(t, "\ufeffname\r\n봄\r\n", answer.Body.String())
	}
	assert.Equal(t, http.StatusOK, client.Do("POST /things", "name\n봄").Code)
}
