package sheet

import (
	"archive/zip"
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// workbook is an open xlsx file. Its sheets are read here, since the rows of excelize end silently
// at broken XML, and do not say whether a cell is text, a number or a date.
type workbook struct {
	file       File
	wantsLinks bool
	// parts are keyed in lower case, since their names are compared so.
	parts map[string]*zip.File

	formats []*numberFormat
	// The shared strings lie end to end, which takes no more memory than their XML has bytes.
	shared     strings.Builder
	sharedEnds []uint32
}

type relationship struct {
	ID     string `xml:"Id,attr"`
	Type   string `xml:"Type,attr"`
	Target string `xml:"Target,attr"`
}

func partKey(name string) string {
	return strings.ToLower(strings.TrimPrefix(strings.ReplaceAll(name, `\`, "/"), "/"))
}

// openWorkbook returns the visible sheets.
func openWorkbook(ctx context.Context, file File, columns []Column) ([]grid, error) {
	w := &workbook{file: file, parts: map[string]*zip.File{}}
	w.wantsLinks = slices.ContainsFunc(columns, func(c Column) bool { return c.Links })
	archive, err := zip.NewReader(file.Content, file.Size)
	if err != nil {
		return nil, w.damaged(ctx, err)
	}
	// The declared sizes can be trusted, because archive/zip reads no part past its own.
	unpacked, limit := uint64(0), cmp.Or(file.MaxUnpacked, maxUnpackedBytes)
	for _, part := range archive.File {
		if unpacked += min(part.UncompressedSize64, limit+1); unpacked > limit {
			return nil, file.tooLarge(apperr.Say("UNPACKS_TOO_LARGE", "unpacks to more than the limit of %d MiB; split it", limit>>20))
		}
		w.parts[partKey(part.Name)] = part
	}
	if w.parts[workbookPart] == nil {
		return nil, file.invalid(apperr.Say("ZIP_BUT_NO_WORKBOOK",
			"is a zip archive but no .xlsx workbook; unpack it, or save it as .xlsx or CSV UTF-8"))
	}
	grids, err := w.readSheetList(ctx)
	return grids, w.damaged(ctx, err)
}

const workbookPart = "xl/workbook.xml"

// damaged turns a failure to read the workbook into a refusal.
func (w *workbook) damaged(ctx context.Context, err error) error {
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return ctx.Err()
	case errors.Is(err, errUnderstated):
		return w.file.tooLarge(apperr.Say("UNPACKS_PAST_ITS_SIZE",
			"unpacks to more than it declares, so it is damaged or over the limit of 1 GiB"))
	}
	return w.file.invalid(apperr.Say("DAMAGED_WORKBOOK",
		"is a damaged workbook (%s); open it in Excel, and save it again", excerpt(err.Error())))
}

func (w *workbook) readSheetList(ctx context.Context) (grids []grid, err error) {
	var (
		book struct {
			Sheets []struct {
				Name  string `xml:"name,attr"`
				State string `xml:"state,attr"`
				ID    string `xml:"id,attr"`
			} `xml:"sheets>sheet"`
		}
		related struct {
			Parts []relationship `xml:"Relationship"`
		}
	)
	err = errors.Join(decodePart(w, workbookPart, &book), decodePart(w, "xl/_rels/workbook.xml.rels", &related))
	if err != nil {
		return nil, err
	}
	sheetParts, seen := map[string]string{}, map[string]bool{}
	for _, part := range related.Parts {
		name := partKey(part.Target)
		if !path.IsAbs(part.Target) {
			name = path.Join("xl", name)
		}
		if seen[name] { // reading a part again and again would get around the limit
			continue
		}
		switch seen[name] = true; path.Base(part.Type) {
		case "worksheet":
			sheetParts[part.ID] = name
		case "styles":
			err = w.readFormats(name)
		case "sharedStrings":
			err = w.readSharedStrings(ctx, name)
		}
		if err != nil {
			return nil, err
		}
	}
	for _, sheet := range book.Sheets {
		if name := sheetParts[sheet.ID]; name != "" && (sheet.State == "" || sheet.State == "visible") {
			delete(sheetParts, sheet.ID)
			grids = append(grids, grid{
				sheet:   sheet.Name,
				scan:    func(visit visitor) error { return w.scanSheet(ctx, name, visit) },
				exceeds: func(rows int) bool { return w.exceeds(ctx, name, rows) },
				links: func(places []int) (map[position]string, error) {
					links, err := w.readLinks(ctx, name, places)
					return links, w.damaged(ctx, err)
				},
			})
		}
	}
	return grids, nil
}

func (w *workbook) readFormats(name string) error {
	type format struct {
		ID   int    `xml:"numFmtId,attr"`
		Code string `xml:"formatCode,attr"`
	}
	var styles struct {
		Own   []format `xml:"numFmts>numFmt"`
		Cells []format `xml:"cellXfs>xf"`
	}
	if err := decodePart(w, name, &styles); err != nil {
		return err
	}
	if len(styles.Own) > maxOwnFormats {
		return fmt.Errorf("it has %d number formats", len(styles.Own))
	}
	byID := map[int]*numberFormat{}
	for _, own := range styles.Own {
		byID[own.ID] = newNumberFormat(own.ID, own.Code)
	}
	for _, style := range styles.Cells {
		if byID[style.ID] == nil {
			byID[style.ID] = newNumberFormat(style.ID, "")
		}
		w.formats = append(w.formats, byID[style.ID])
	}
	return nil
}

// maxOwnFormats is far above the 250 or so that Excel allows.
const maxOwnFormats = 4096
