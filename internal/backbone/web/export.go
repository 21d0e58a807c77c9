package web

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"mime"
	"net/http"
	"reflect"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/pabal-dev/pabal/internal/platform/sheet"
)

// Exporting is embedded in the input of a route that answers with a sheet.
type Exporting struct {
	Format string `query:"format" enum:"xlsx,csv,jsonl" doc:"The kind of file."`
}

func (e Exporting) format() sheet.Format { return sheet.Format(e.Format) }

type exporting interface{ format() sheet.Format }

// ExportFunc streams a sheet, usually through sheet.Export. An error before the first byte is answered as any other.
type ExportFunc[In exporting] func(ctx context.Context, in *In, format sheet.Format, file io.Writer) error

// HandleExport adds a GET route that answers with a sheet, by default a workbook. name starts the file's name.
func HandleExport[In exporting](a *API, route Route, name string, export ExportFunc[In]) {
	handleSheet(a, route, func(ctx context.Context, in *In, w http.ResponseWriter) error {
		return sendExport(ctx, a, w, name, in, export)
	})
}

// HandleOrExport is Handle for a GET route that answers with a sheet instead when it is given a format.
func HandleOrExport[In exporting, T any](a *API, route Route, name string,
	handler func(context.Context, *In) (T, error), export ExportFunc[In]) {
	content := handleSheet(a, route, func(ctx context.Context, in *In, w http.ResponseWriter) error {
		if (*in).format() != "" {
			return sendExport(ctx, a, w, name, in, export)
		}
		body, err := handler(ctx, in)
		if err == nil {
			w.Header().Set("Content-Type", "application/json")
			_ = json.NewEncoder(w).Encode(body) // the client has left
		}
		return err
	})
	schema := a.huma.OpenAPI().Components.Schemas.Schema(reflect.TypeFor[T](), true, route.ID)
	content["application/json"] = &huma.MediaType{Schema: schema}
}

// handleSheet adds a route that writes its own answer, and returns the media types that the document lists for it.
func handleSheet[In any](a *API, route Route,
	answer func(context.Context, *In, http.ResponseWriter) error) map[string]*huma.MediaType {
	HandleWhole(a, route, func(ctx context.Context, in *In) (*huma.StreamResponse, error) {
		return &huma.StreamResponse{Body: func(stream huma.Context) {
			r, w := humago.Unwrap(stream)
			if err := answer(ctx, in, w); err != nil {
				a.writeProblem(w, r, err)
			}
		}}, nil
	})
	content := map[string]*huma.MediaType{}
	for _, format := range []sheet.Format{sheet.XLSX, sheet.CSV, sheet.JSONL} {
		content[format.MediaType()] = &huma.MediaType{}
	}
	a.huma.OpenAPI().Paths[route.Path].Get.Responses["200"] = &huma.Response{Description: "OK", Content: content}
	return content
}

func sendExport[In exporting](ctx context.Context, a *API, w http.ResponseWriter, name string, in *In,
	export ExportFunc[In]) error {
	ctx, end, err := a.beginTransfer(ctx)
	if err != nil {
		return err
	}
	defer end()
	format := cmp.Or((*in).format(), sheet.XLSX)
	err = a.SendSheet(w, name, format, func(file io.Writer) error { return export(ctx, in, format, file) })
	if err != nil {
		return a.Explain(ctx, err)
	}
	return nil
}

// SendSheet answers with what write produces, as a file to save. It returns an error only if nothing has been sent.
// A later one cuts the connection, so that half a file does not look whole.
func (a *API) SendSheet(w http.ResponseWriter, name string, format sheet.Format, write func(io.Writer) error) error {
	file := &attachment{ResponseWriter: w, mediaType: format.MediaType(), name: name + "." + string(format)}
	err := write(file)
	if err != nil && file.begun {
		a.options.Log.Warn("an export was cut short", "export", name, "error", err)
		panic(http.ErrAbortHandler)
	}
	if err == nil {
		file.begin()
	}
	return err
}

// attachment holds its headers back until the first byte, so that an early failure can still be answered.
type attachment struct {
	http.ResponseWriter
	name, mediaType string
	begun           bool
}

func (a *attachment) begin() {
	if !a.begun {
		a.begun = true
		a.Header().Set("Content-Type", a.mediaType)
		a.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": a.name}))
	}
}

func (a *attachment) Write(content []byte) (int, error) {
	a.begin()
	return a.ResponseWriter.Write(content)
}
