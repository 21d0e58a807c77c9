package sheet

import (
	"bytes"
	"context"
	"io"

	"golang.org/x/text/encoding"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

// The limits of an imported file.
const (
	MaxFileBytes     = 100 << 20
	maxUnpackedBytes = 1 << 30
	maxRows          = 1_000_000
	maxColumns       = 1 << 14 // Excel's own
)

// File is a file to import. Its content decides how it is read; Name is only for messages.
type File struct {
	Name    string
	Content io.ReaderAt
	Size    int64
	// Encoding is that of a text file with no BOM. If it is nil, the file is UTF-8, or else certainly CP949.
	Encoding encoding.Encoding
	// MaxUnpacked lowers the limit on what a workbook unpacks to, in bytes.
	MaxUnpacked uint64
	// OnProgress may be nil. It is called inside the import's transaction too, so it must not block.
	OnProgress func(Progress)
}

// Progress says how far one stage of an import has come.
type Progress struct {
	Stage, Unit string
	Done, Total int
}

// Report tells whoever watches the import how many rows a stage has done.
func (f File) Report(stage string, done, total int) {
	f.report(Progress{Stage: stage, Unit: "rows", Done: done, Total: total})
}

func (f File) reportReading(doneBytes, totalBytes int64) {
	f.report(Progress{Stage: "reading", Unit: "KiB", Done: int(doneBytes >> 10), Total: int(totalBytes >> 10)})
}

func (f File) report(progress Progress) {
	if f.OnProgress != nil {
		f.OnProgress(progress)
	}
}

func (f File) invalid(why *apperr.Sentence) *apperr.Error {
	return apperr.Because(apperr.Invalid, apperr.ValidationFailed, f.about(why))
}

func (f File) tooLarge(why *apperr.Sentence) *apperr.Error {
	return apperr.Because(apperr.TooLarge, "FILE_TOO_LARGE", f.about(why))
}

// about makes the file the subject of a sentence.
func (f File) about(why *apperr.Sentence) *apperr.Sentence {
	if f.Name == "" {
		return apperr.Say("ABOUT_THE_FILE", "the file %s", why)
	}
	return apperr.Say("ABOUT_NAMED_FILE", "%s %s", text.Line(f.Name), why)
}

// open returns the ways in which the file may hold a table of these columns.
func (f File) open(ctx context.Context, columns []Column) ([]grid, error) {
	if f.Size > MaxFileBytes {
		return nil, f.tooLarge(apperr.Say("SHEET_TOO_LARGE", "is over the limit of 100 MiB; split it"))
	}
	start, err := io.ReadAll(io.NewSectionReader(f.Content, 0, min(f.Size, 4)))
	switch {
	case err != nil:
		return nil, err
	case bytes.Equal(start, []byte("PK\x03\x04")):
		return openWorkbook(ctx, f, columns)
	case bytes.Equal(start, []byte("\xD0\xCF\x11\xE0")): // both kinds are OLE compound files
		return nil, f.invalid(apperr.Say("OLD_OR_ENCRYPTED_WORKBOOK",
			"is an old .xls workbook, or is encrypted; save it as .xlsx with no password, or as CSV UTF-8"))
	case bytes.HasPrefix(start, []byte(`{"`)):
		return nil, f.invalid(apperr.Say("FILE_IS_JSON", "is JSON, which is not imported; export it as xlsx or CSV"))
	}
	return openText(f, columns)
}
