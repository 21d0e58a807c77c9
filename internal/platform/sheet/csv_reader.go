package sheet

import (
	"regexp"
	"strings"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

var (
	// Excel obeys such a first line, and does not count it as a row.
	separatorLine = regexp.MustCompile(`^(?i)"?sep=([,;\t|])"?[,;\t]*(\r\n|\r|\n)`)

	errOpenQuote = apperr.Say("QUOTE_LEFT_OPEN",
		`a quotation mark opens this cell and none closes it; inside quotation marks, write "" for one`)
	errManyColumns = apperr.Say("TOO_MANY_COLUMNS", "is past Excel's limit of 16,384 columns")
)

// openText offers the text once for each separator: the right one is that which finds the header.
func openText(file File, columns []Column) (grids []grid, err error) {
	text, err := readText(file, columns)
	if err != nil {
		return nil, err
	}
	if strings.HasPrefix(strings.TrimSpace(text), "<") && strings.Contains(text, "</") {
		return nil, file.invalid(apperr.Say("FILE_IS_MARKUP",
			"is HTML or XML, whatever its name says; open it in Excel, and save it as .xlsx or CSV UTF-8"))
	}
	separators := ",;\t"
	if line := separatorLine.FindStringSubmatch(text); line != nil {
		separators, text = line[1], text[len(line[0]):]
	}
	text = strings.TrimSuffix(text, "\x1a") // the end-of-file mark of DOS
	for _, separator := range []byte(separators) {
		grids = append(grids, grid{
			separator: separator,
			scan:      func(visit visitor) error { return scanText(file, text, separator, visit) },
			exceeds:   func(rows int) bool { return textExceeds(text, separator, rows) },
		})
	}
	return grids, nil
}

// textExceeds counts the rows that hold a value, and leaves a fault of syntax for the scan to report.
func textExceeds(text string, separator byte, rows int) bool {
	_ = scanText(File{}, text, separator, func(_ int, cells []cell) error {
		if anyText(cells) {
			rows--
		}
		return nil
	})
	return rows < 0
}

// scanText is not encoding/csv, which knows no bare CR, drops the empty lines that Excel counts as
// rows, and takes ="007" only in the mode that lets an open quote swallow the rest of the file.
func scanText(file File, text string, separator byte, visit visitor) error {
	ends, size := string(separator)+"\r\n", int64(len(text))
	var cells []cell
	for row := 1; text != ""; row++ {
		cells = cells[:0]
		for more := true; more; {
			value, rest, err := cutCell(text, ends)
			if len(cells) == maxColumns {
				err = errManyColumns
			}
			if err != nil {
				return syntaxError{row: row, column: len(cells), cause: err}
			}
			cells = append(cells, cell{text: value, quoted: strings.HasPrefix(text, `"`)})
			text, more = strings.CutPrefix(rest, ends[:1])
		}
		text = strings.TrimPrefix(strings.TrimPrefix(text, "\r"), "\n")
		if err := visit(row, cells); err != nil {
			return err
		}
		if row%reportEvery == 0 {
			file.reportReading(size-int64(len(text)), size)
		}
	}
	return nil
}

// cutCell returns the first cell, and the text from the separator or line end that follows it.
func cutCell(text, ends string) (value, rest string, err error) {
	if inner, quoted := strings.CutPrefix(strings.TrimLeft(text, " "), `"`); quoted {
		end := closingQuote(inner)
		if end < 0 {
			return "", "", errOpenQuote
		}
		if rest = strings.TrimLeft(inner[end+1:], " "); rest == "" || strings.IndexByte(ends, rest[0]) >= 0 {
			return strings.ReplaceAll(inner[:end], `""`, `"`), rest, nil
		}
		// Text follows, so the marks are the cell's own, as in "Best" bag; or else two cells' own.
		if strings.ContainsAny(inner[:end], ends) {
			return "", "", errOpenQuote
		}
	}
	if end := strings.IndexAny(text, ends); end >= 0 {
		return text[:end], text[end:], nil
	}
	return text, "", nil
}

func closingQuote(text string) int {
	for i := 0; i < len(text); i++ {
		if text[i] != '"' {
			continue
		}
		if !strings.HasPrefix(text[i+1:], `"`) {
			return i
		}
		i++
	}
	return -1
}
