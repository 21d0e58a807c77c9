package web

import (
	"context"
	"io"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
)

// Any seller can upload a sheet, so its limits are lower than an operator's.
const maxUploadBytes, maxUnpackedUpload = 10 << 20, 128 << 20

// WithUpload returns the route for a body that is a file. The handler reads it, with SpoolUpload.
func (r Route) WithUpload() Route {
	r.upload = true
	return r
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
	Handle(a, route.WithUpload(), func(ctx context.Context, in *In) (summary T, _ error) {
		encoding, err := sheet.ParseEncoding((*in).encoding())
		if err != nil {
			return summary, apperr.InField("encoding", err)
		}
		if err := admit(ctx, in); err != nil {
			return summary, err
		}
		err = a.SpoolUpload(ctx, maxUploadBytes, func(ctx context.Context, content *io.SectionReader) (err error) {
			select {
			case a.limits.transfers.importing <- struct{}{}:
				defer func() { <-a.limits.transfers.importing }()
			case <-ctx.Done():
				return ctx.Err()
			}
			file := sheet.File{Content: content, Size: content.Size(), Encoding: encoding, MaxUnpacked: maxUnpackedUpload}
			summary, err = take(ctx, in, file)
			return err
		})
		return summary, err
	})
}
