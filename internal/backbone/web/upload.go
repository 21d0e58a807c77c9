package web

import (
	"bytes"
	"context"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/http"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
)

const maxUploadBytes = 10 << 20

// WithUpload returns the route for a body that is a file. The handler reads it, with ReadUpload.
func (r Route) WithUpload() Route {
	r.upload = true
	return r
}

// ReadUpload returns the file that was sent to a route WithUpload: the body itself, or the only part of a multipart
// form. Call it once the caller is known to be entitled, and call end when the file has been dealt with.
func (a *API) ReadUpload(ctx context.Context, maxBytes int64) (_ context.Context, file []byte, end func(), err error) {
	e := exchangeOf(ctx)
	tooLarge := apperr.Because(apperr.TooLarge, "FILE_TOO_LARGE",
		apperr.Say("UPLOAD_TOO_LARGE", "the file is over the limit of %d MiB", maxBytes>>20))
	if e.request.ContentLength > maxBytes {
		return ctx, nil, nil, tooLarge
	}
	transfer, end, err := a.beginTransfer(ctx)
	if err != nil {
		return ctx, nil, nil, err
	}
	body := &mountedBody{ReadCloser: e.request.Body, exchange: e}
	file, err = readUpload(http.MaxBytesReader(e.ResponseWriter, body, maxBytes), e.request.Header.Get("Content-Type"))
	switch _, over := errors.AsType[*http.MaxBytesError](err); {
	case err == nil && len(file) > 0:
		return transfer, file, end, nil
	case over:
		err = tooLarge
	case err == nil:
		err = apperr.InvalidField("body", "NO_UPLOAD", "must be the file, as `curl --data-binary @FILE` sends it")
	case !apperr.Is(err, apperr.Invalid):
		err = apperr.InvalidField("body", "CUT_SHORT", "did not arrive whole")
	}
	end()
	return ctx, nil, nil, err
}

func readUpload(body io.Reader, contentType string) ([]byte, error) {
	mediaType, parameters, _ := mime.ParseMediaType(contentType) // any other label is that of the file itself
	if mediaType != "multipart/form-data" {
		return io.ReadAll(body)
	}
	form := multipart.NewReader(body, parameters["boundary"])
	part, err := form.NextPart()
	if err != nil {
		return nil, err
	}
	file, err := io.ReadAll(part)
	if _, next := form.NextPart(); err == nil && next == nil {
		err = apperr.InvalidField("body", "SEVERAL_PARTS", "must hold one file, and nothing else")
	}
	return file, err
}

// Uploading is embedded in the input of a route that imports a sheet.
type Uploading struct {
	DryRun   bool   `query:"dryRun" doc:"Checks the file and counts the changes, but makes none."`
	Encoding string `query:"encoding" doc:"That of a text file, such as cp949. By default UTF-8, or CP949 where that is certain."`
}

func (u Uploading) encoding() string { return u.Encoding }

// HandleUpload adds a POST route whose body is a CSV, TSV or xlsx file. admit runs before the file is read, and
// refuses a caller who may not import. Imports take turns, because each holds its rows in memory.
func HandleUpload[In interface{ encoding() string }, T any](a *API, route Route,
	admit func(context.Context, *In) error, take func(context.Context, *In, sheet.File) (T, error)) {
	Handle(a, route.WithUpload(), func(ctx context.Context, in *In) (none T, _ error) {
		encoding, err := sheet.ParseEncoding((*in).encoding())
		if err != nil {
			return none, apperr.InField("encoding", err)
		}
		if err := admit(ctx, in); err != nil {
			return none, err
		}
		ctx, content, end, err := a.ReadUpload(ctx, maxUploadBytes)
		if err != nil {
			return none, err
		}
		defer end()
		select {
		case a.limits.transfers.importing <- struct{}{}:
			defer func() { <-a.limits.transfers.importing }()
		case <-ctx.Done():
			return none, ctx.Err()
		}
		return take(ctx, in, sheet.File{Content: bytes.NewReader(content), Size: int64(len(content)), Encoding: encoding})
	})
}
