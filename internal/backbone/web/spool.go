package web

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"mime"
	"mime/multipart"
	"net/http"
	"os"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// SpoolUpload receives the file of a route WithUpload: the body itself, or the only part of a multipart form. Call it
// once the caller is known to be entitled. The file is in TMPDIR until use returns.
func (a *API) SpoolUpload(ctx context.Context, maxBytes int64, use func(context.Context, *io.SectionReader) error) error {
	e := exchangeOf(ctx)
	tooLarge := apperr.Because(apperr.TooLarge, "FILE_TOO_LARGE",
		apperr.Say("UPLOAD_TOO_LARGE", "the file is over the limit of %d MiB", maxBytes>>20))
	if e.request.ContentLength > maxBytes {
		return tooLarge
	}
	ctx, end, err := a.beginTransfer(ctx)
	if err != nil {
		return err
	}
	defer end()
	spool, err := os.CreateTemp("", "pabal-upload-")
	if err != nil {
		return err
	}
	// Unlinked while open, the file is gone even if the process is killed. Windows refuses that.
	if os.Remove(spool.Name()) != nil {
		defer func() { _ = os.Remove(spool.Name()) }()
	}
	defer func() { _ = spool.Close() }()

	body := http.MaxBytesReader(e.ResponseWriter, &mountedBody{ReadCloser: e.request.Body, exchange: e}, maxBytes)
	size, err := copyUpload(spool, body, e.request.Header.Get("Content-Type"))
	_, diskFailed := errors.AsType[*fs.PathError](err)
	switch _, over := errors.AsType[*http.MaxBytesError](err); {
	case over:
		return tooLarge
	case diskFailed || apperr.Is(err, apperr.Invalid):
		return err
	case err != nil:
		return apperr.InvalidField("body", "CUT_SHORT", "did not arrive whole")
	case size == 0:
		return apperr.InvalidField("body", "NO_UPLOAD", "must be the file, as `curl --data-binary @FILE` sends it")
	}
	return use(ctx, io.NewSectionReader(spool, 0, size))
}

func copyUpload(to io.Writer, body io.Reader, contentType string) (int64, error) {
	to = struct{ io.Writer }{to}                                 // a file's ReadFrom may report the sender's failure as the disk's
	mediaType, parameters, _ := mime.ParseMediaType(contentType) // any other label is that of the file itself
	if mediaType != "multipart/form-data" {
		return io.Copy(to, body)
	}
	form := multipart.NewReader(body, parameters["boundary"])
	part, err := form.NextPart()
	if err != nil {
		return 0, err
	}
	size, err := io.Copy(to, part)
	if _, next := form.NextPart(); err == nil && next == nil {
		err = apperr.InvalidField("body", "SEVERAL_PARTS", "must hold one file, and nothing else")
	}
	return size, err
}
