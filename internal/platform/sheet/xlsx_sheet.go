package sheet

import (
	"bufio"
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"strconv"

	"github.com/xuri/excelize/v2"
)

func (w *workbook) readSharedStrings(ctx context.Context, name string) error {
	part, err := w.openPart(name)
	if err != nil {
		return err
	}
	defer part.Close()
	w.sharedEnds = []uint32{uint32(w.shared.Len())}
	return part.walk(ctx, func(xml.StartElement) error { return nil }, func(tag string, text []byte) (bool, error) {
		if tag == "si" {
			w.shared.WriteString(unescape(string(text)))
			w.sharedEnds = append(w.sharedEnds, uint32(w.shared.Len()))
		}
		return tag == "si", nil
	})
}

// exceeds counts the rows that hold a value by their end tags alone, in a fraction of the time that
// decoding takes. It leaves damage for the scan to report.
func (w *workbook) exceeds(ctx context.Context, name string, rows int) bool {
	part, err := w.openPart(name)
	if err != nil {
		return false
	}
	defer part.Close()
	for tags, filled := bufio.NewReader(part.ReadCloser), false; rows >= 0; {
		tag, err := tags.ReadSlice('>')
		switch {
		case err != nil && !errors.Is(err, bufio.ErrBufferFull):
			return false
		case len(tag) > len("</v>") && (bytes.HasSuffix(tag, []byte("</v>")) || bytes.HasSuffix(tag, []byte("</t>"))):
			filled = true
		case filled && bytes.HasSuffix(tag, []byte("</row>")):
			if rows, filled = rows-1, false; ctx.Err() != nil {
				return false
			}
		}
	}
	return true
}

// sheetScan is the place that the reading of a sheet has reached.
type sheetScan struct {
	book  *workbook
	row   int
	cells []cell
	// The open cell's attributes.
	column      int
	kind, style string
	// link is that of the open cell's formula. sharedAs is the formula's key in sharedLinks, if it is shared.
	link, sharedAs string
	sharedLinks    map[string]string
}

func (w *workbook) scanSheet(ctx context.Context, name string, visit visitor) error {
	part, err := w.openPart(name)
	if err != nil {
		return w.damaged(ctx, err)
	}
	defer part.Close()
	var stopped error // by visit, which is no sign of damage
	s := &sheetScan{book: w, sharedLinks: map[string]string{}}
	err = part.walk(ctx, s.start, func(tag string, text []byte) (bool, error) {
		switch tag {
		case "f":
			if w.wantsLinks {
				s.endFormula(string(text))
			}
			return true, nil
		case "c":
			return true, s.endCell(string(text))
		case "row":
			if s.row%reportEvery == 0 {
				w.file.reportReading(part.read, part.size)
			}
			stopped = visit(s.row, s.cells)
		}
		return false, stopped
	})
	if stopped != nil {
		return stopped
	}
	return w.damaged(ctx, err)
}

// start handles a start tag. A row or cell that does not give its position follows the previous one.
func (s *sheetScan) start(tag xml.StartElement) (err error) {
	switch place := attribute(tag, "r"); tag.Name.Local {
	case "row":
		previous := s.row
		if s.row, s.column, s.cells = s.row+1, 0, s.cells[:0]; place != "" {
			s.row, err = strconv.Atoi(place)
		}
		if err != nil || s.row <= previous || s.row > excelize.TotalRows {
			return fmt.Errorf("the row after %d is out of place", previous)
		}
	case "f":
		s.sharedAs = attribute(tag, "si")
	case "c":
		s.link = ""
		if s.column, s.kind, s.style = s.column+1, attribute(tag, "t"), attribute(tag, "s"); place != "" {
			s.column, _, err = excelize.CellNameToCoordinates(place)
		}
		if err != nil || s.column <= len(s.cells) || s.column > maxColumns {
			return fmt.Errorf("a cell of row %d is out of place", s.row)
		}
	}
	return nil
}

func (s *sheetScan) endCell(stored string) error {
	if stored == "" { // a program that writes a formula may save no result
		stored, s.kind = s.link, "str"
	}
	if stored == "" {
		return nil
	}
	c, w := cell{text: unescape(stored), link: s.link}, s.book
	switch s.kind {
	case "s":
		nth, err := strconv.Atoi(stored)
		if err != nil || nth < 0 || nth >= len(w.sharedEnds)-1 {
			return fmt.Errorf("a text of row %d is missing", s.row)
		}
		c.text = w.shared.String()[w.sharedEnds[nth]:w.sharedEnds[nth+1]]
	case "b":
		if c.text = "TRUE"; stored == "0" {
			c.text = "FALSE"
		}
	case "d":
		c.format = &numberFormat{isDate: true}
	case "", "n":
		if nth, _ := strconv.Atoi(s.style); nth >= 0 && nth < len(w.formats) { // no style means the first
			c.format = w.formats[nth]
		} else {
			c.format = &numberFormat{}
		}
	}
	s.cells = append(append(s.cells, make([]cell, max(s.column-1-len(s.cells), 0))...), c)
	return nil
}
