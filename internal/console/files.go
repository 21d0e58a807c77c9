package console

import (
	"cmp"
	"errors"
	"io"
	"maps"
	"math"
	"mime/multipart"
	"net/http"
	"net/url"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
)

const (
	maxTransfers    = 4
	transferTimeout = time.Hour
)

func tooManyTransfers(limit int) error {
	return apperr.New(apperr.Unavailable, "TOO_MANY_TRANSFERS",
		"%d imports and exports are under way, which is the limit; try again when one has ended", limit)
}

// withTransferLimit gives long work more time than a page has, and bounds how much of it runs at once.
func (s *site) withTransferLimit(do Action) Action {
	return func(v *Visit) error {
		select {
		case s.transfers <- struct{}{}:
			defer func() { <-s.transfers }()
		default:
			return tooManyTransfers(cap(s.transfers))
		}
		request, cancel := web.AllowTransfer(v.w, v.r, transferTimeout)
		defer cancel()
		extended := *v
		extended.r = request
		err := do(&extended)
		if _, leads := errors.AsType[Detour](err); err == nil || leads {
			return err
		}
		v.r.PostForm = request.PostForm // a refused form is shown again as it was filled in
		return s.api.Explain(extended.Context(), err)
	}
}

// Narrowing returns parameters to add to an export's address, or to replace there. It runs in the process that the
// browser talks to, so it can turn what was typed into ids with a Question.
type Narrowing func(*Visit) (url.Values, error)

// Export serves as a file all that a list's filters select.
func Export[T any](c *Console, name, service string, walk func(v *Visit, each func([]T) error) error,
	narrowings ...Narrowing) {
	c.Download(name, service, sheetOf(walk), narrowings...)
}

// GatherExport is Export for a file that needs several services. As with Gather, walk must reach each through a Question.
func GatherExport[T any](c *Console, name, service string, walk func(v *Visit, each func([]T) error) error) {
	send := c.withTransferLimit(c.sendFile(name, sheetOf(walk)))
	c.signedIn("GET "+Path+"exports/"+name, func(v *Visit) error {
		if _, err := c.peerFor(v, service); err != nil {
			return err
		}
		return send(v)
	})
}

// fileWriter writes a download in a format.
type fileWriter = func(v *Visit, format sheet.Format, file io.Writer) error

func sheetOf[T any](walk func(v *Visit, each func([]T) error) error) fileWriter {
	return func(v *Visit, format sheet.Format, file io.Writer) error {
		_, err := sheet.Export(file, format, v.zone, func(each func([]T) error) error {
			err := walk(v, func(rows []T) error {
				if v.paramErr != nil {
					return v.paramErr
				}
				return each(rows)
			})
			return errors.Join(v.paramErr, err)
		})
		return err
	}
}

// Everything is the paging of an export whose list is short enough to read at once.
func Everything() db.Paging { return db.Paging{Size: math.MaxInt32} }

// narrowed returns the visit with the address that the narrowings give it.
func (c *Console) narrowed(v *Visit, service string, narrowings []Narrowing) (*Visit, error) {
	if _, err := c.peerFor(v, service); err != nil || v.forwarded {
		return v, err
	}
	query := v.r.URL.Query()
	for _, narrow := range narrowings {
		changes, err := narrow(v)
		if err := cmp.Or(v.paramErr, err); err != nil {
			return v, err
		}
		maps.Copy(query, changes)
	}
	changed := *v
	changed.r = v.r.Clone(v.Context())
	changed.r.URL.RawQuery = query.Encode()
	return &changed, nil
}

// Download serves what write produces, as a file in the format that the parameter format names.
func (c *Console) Download(name, service string, write fileWriter, narrowings ...Narrowing) {
	send := c.withTransferLimit(c.hereOrAtPeer(service, c.sendFile(name, write)))
	c.signedIn("GET "+Path+"exports/"+name, func(v *Visit) error {
		v, err := c.narrowed(v, service, narrowings)
		if err != nil {
			return err
		}
		return send(v)
	})
}

func (c *Console) sendFile(name string, write fileWriter) Action {
	return func(v *Visit) error {
		format, err := sheet.ParseFormat(v.Query("format"))
		if err != nil {
			return apperr.InField("format", err)
		}
		dated := name + "-" + v.Now().Format(time.DateOnly)
		return c.api.SendSheet(v.w, dated, format, func(file io.Writer) error { return write(v, format, file) })
	}
}

// Upload serves a form with a file, and answers with the template of that name.
func Upload[T any](c *Console, name, service string, take func(v *Visit, file sheet.File, dryRun bool) (T, error)) {
	c.signedIn("POST "+Path+"imports/"+name, adminsOnly(c.withTransferLimit(c.hereOrAtPeer(service, func(v *Visit) error {
		tooLarge := apperr.New(apperr.TooLarge, "FILE_TOO_LARGE", "the file is over the limit of 100 MiB")
		defer v.dropFiles()
		if err := v.readFormWithFiles(sheet.MaxFileBytes, tooLarge); err != nil {
			return err
		}
		content, sent, err := v.r.FormFile("file")
		if err != nil {
			return apperr.InvalidField("file", "NO_FILE", "choose a CSV, TSV or xlsx file")
		}
		defer content.Close()
		// Only now, so that a file which is slow to arrive keeps no other import out.
		if !c.importing.TryLock() {
			return apperr.Because(apperr.Unavailable, "TOO_MANY_TRANSFERS", apperr.Say("IMPORT_UNDER_WAY",
				"another import is under way, and each holds its rows in memory; try again when it has ended"))
		}
		defer c.importing.Unlock()
		file := sheet.File{Name: sent.Filename, Content: content, Size: sent.Size}
		if file.Encoding, err = sheet.ParseEncoding(v.Posted("encoding")); err != nil {
			return apperr.InField("encoding", err)
		}
		summary, err := take(v, file, v.Posted("dryRun") != "")
		if c.logged(v, err) != nil {
			return aboutFile(err)
		}
		return sendPart(v, http.StatusOK, name+"-imported", summary)
	}))))
}

// readFormWithFiles is readForm for a form whose files may have maxBytes in all. The caller must call dropFiles.
func (v *Visit) readFormWithFiles(maxBytes int64, tooLarge error) error {
	if v.r.ContentLength > maxBytes+maxFormBytes {
		return tooLarge
	}
	v.r.Body = http.MaxBytesReader(v.w, v.r.Body, maxBytes+maxFormBytes)
	err := v.r.ParseMultipartForm(maxFormBytes) // what is larger goes to a temporary file
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return tooLarge
	}
	if err != nil {
		return apperr.InvalidField("file", "CUT_SHORT", "did not arrive whole")
	}
	return v.checkProof()
}

func (v *Visit) dropFiles() {
	if v.r.MultipartForm != nil {
		_ = v.r.MultipartForm.RemoveAll() // the system clears what is left
	}
}

// Files returns the files that were chosen in an input of a Site's Upload, or refuses the form if there is none.
func (v *Visit) Files(name string) ([]*multipart.FileHeader, error) {
	if v.r.MultipartForm == nil || len(v.r.MultipartForm.File[name]) == 0 {
		return nil, apperr.InvalidField(name, "NO_FILE_CHOSEN", "choose a file")
	}
	return v.r.MultipartForm.File[name], nil
}

// aboutFile has a refusal's message about a file shown above the errors of its cells.
func aboutFile(err error) error {
	if e, ok := errors.AsType[*apperr.Error](err); ok && e.Code == apperr.ValidationFailed && e.Says != nil {
		e.Code = "IMPORT_REFUSED"
	}
	return err
}
