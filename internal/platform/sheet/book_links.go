package sheet

import (
	"archive/zip"
	"bufio"
	"encoding/xml"
	"errors"
	"fmt"
	"io"

	"github.com/xuri/excelize/v2"
)

// maxAddressBytes is the longest address that Excel takes for a link.
const maxAddressBytes = 2079

type link struct {
	column, row int
	address     string
}

// links are those of one sheet.
type links []link

// linkingZip adds the links to each sheet on its way into the archive. excelize could, but it searches all the links
// so far for each new one, so its time grows with the square of their number.
type linkingZip struct {
	*zip.Writer
	sheets []*links
	// open is the sheet that is being written, if one is.
	open *sheetPart
}

// sheetPart passes on all of a sheet's XML but its closing tag.
type sheetPart struct {
	out    io.Writer
	number int
	held   []byte
}

const sheetEnd = "</worksheet>"

func (p *sheetPart) Write(data []byte) (int, error) {
	p.held = append(p.held, data...)
	ready := max(len(p.held)-len(sheetEnd), 0)
	_, err := p.out.Write(p.held[:ready])
	p.held = append(p.held[:0], p.held[ready:]...)
	return len(data), err
}

// Create implements excelize.ZipWriter.
func (z *linkingZip) Create(name string) (io.Writer, error) {
	if err := z.endSheet(); err != nil {
		return nil, err
	}
	out, err := z.Writer.Create(name)
	for i := range z.sheets {
		if err == nil && name == fmt.Sprintf("xl/worksheets/sheet%d.xml", i+1) {
			z.open = &sheetPart{out: out, number: i + 1}
			return z.open, nil
		}
	}
	return out, err
}

// Close implements excelize.ZipWriter.
func (z *linkingZip) Close() error { return errors.Join(z.endSheet(), z.Writer.Close()) }

func (z *linkingZip) endSheet() error {
	part := z.open
	if z.open = nil; part == nil {
		return nil
	}
	if string(part.held) != sheetEnd {
		return fmt.Errorf("sheet %d ends in %q", part.number, part.held)
	}
	all := *z.sheets[part.number-1]
	if err := all.writeSheetEnd(part.out); err != nil || len(all) == 0 {
		return err
	}
	out, err := z.Writer.Create(fmt.Sprintf("xl/worksheets/_rels/sheet%d.xml.rels", part.number))
	if err != nil {
		return err
	}
	return all.writeAddresses(out)
}

// writeSheetEnd also sets up the printed page, which the format wants after the links.
func (l links) writeSheetEnd(out io.Writer) error {
	w := bufio.NewWriter(out) // which keeps the first error for Flush
	if len(l) > 0 {
		fmt.Fprintf(w, `<hyperlinks xmlns:r="%s">`, excelize.SourceRelationship.Value)
		for i, link := range l {
			cell, err := excelize.CoordinatesToCellName(link.column, link.row)
			if err != nil {
				return err
			}
			fmt.Fprintf(w, `<hyperlink ref="%s" r:id="rId%d"/>`, cell, i+1)
		}
		fmt.Fprint(w, "</hyperlinks>")
	}
	fmt.Fprint(w, `<pageSetup paperSize="9" orientation="landscape" fitToHeight="0"/>`, sheetEnd)
	return w.Flush()
}

func (l links) writeAddresses(out io.Writer) error {
	w := bufio.NewWriter(out)
	fmt.Fprint(w, xml.Header, `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">`)
	for i, link := range l {
		fmt.Fprintf(w, `<Relationship Id="rId%d" Type="%s" TargetMode="External" Target="`,
			i+1, excelize.SourceRelationshipHyperLink)
		if err := xml.EscapeText(w, []byte(link.address)); err != nil {
			return err
		}
		fmt.Fprint(w, `"/>`)
	}
	fmt.Fprint(w, "</Relationships>")
	return w.Flush()
}
