package sheet

import (
	"archive/zip"
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf16"
)

// maxPieceBytes bounds what the XML decoder holds at once: a token, or a small part such as the styles.
const maxPieceBytes = 16 << 20

var (
	errUnderstated = errors.New("a part is larger than it declares")
	errHugePiece   = errors.New("a piece of its XML is over 16 MiB")
)

// partReader unpacks one part of a workbook.
type partReader struct {
	io.ReadCloser
	decoder          *xml.Decoder
	size, read, stop int64
}

func (w *workbook) openPart(name string) (*partReader, error) {
	part := w.parts[name]
	if part == nil {
		return nil, fmt.Errorf("%s is missing", name)
	}
	content, err := part.Open()
	if err != nil {
		return nil, err
	}
	p := &partReader{ReadCloser: content, size: part.FileInfo().Size(), stop: maxPieceBytes}
	p.decoder = xml.NewDecoder(p)
	return p, nil
}

func (p *partReader) Read(buffer []byte) (int, error) {
	if p.read > p.stop {
		return 0, errHugePiece
	}
	n, err := p.ReadCloser.Read(buffer)
	if p.read += int64(n); errors.Is(err, zip.ErrFormat) {
		err = errUnderstated
	}
	return n, err
}

func decodePart[T any](w *workbook, name string, into *T) error {
	part, err := w.openPart(name)
	if err != nil {
		return err
	}
	defer part.Close()
	if err := part.decoder.Decode(into); err != nil {
		return err
	}
	_, err = io.Copy(io.Discard, part) // the checksum is verified at the end
	return err
}

// walk visits a part's tags. end gets the text of the <v>, <t> and <f> elements since it last returned taken, without
// the phonetic guides that Japanese Excel adds.
func (p *partReader) walk(ctx context.Context, start func(xml.StartElement) error,
	end func(name string, text []byte) (taken bool, err error)) error {
	var (
		text            []byte
		inText, inGuide bool
		depth           int
	)
	for tokens := 1; ; tokens++ {
		p.stop = p.read + maxPieceBytes
		token, err := p.decoder.RawToken()
		switch token := token.(type) {
		case xml.StartElement:
			name := token.Name.Local
			depth, inText, inGuide = depth+1, name == "t" || name == "v" || name == "f", inGuide || name == "rPh"
			err = start(token)
		case xml.CharData:
			if inText && !inGuide {
				text = append(text, token...)
			}
		case xml.EndElement:
			depth, inText, inGuide = depth-1, false, inGuide && token.Name.Local != "rPh"
			var taken bool
			if taken, err = end(token.Name.Local, text); taken {
				text = text[:0]
			}
		}
		switch {
		case errors.Is(err, io.EOF) && depth == 0:
			return nil
		case errors.Is(err, io.EOF):
			return io.ErrUnexpectedEOF
		case err != nil:
			return err
		case tokens%reportEvery == 0 && ctx.Err() != nil:
			return ctx.Err()
		}
	}
}

func attribute(tag xml.StartElement, name string) string {
	for _, a := range tag.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// A workbook spells a character that XML cannot carry as _xHHHH_.
var escapes = regexp.MustCompile(`(_x[0-9A-Fa-f]{4}_)+`)

func unescape(text string) string {
	if !strings.Contains(text, "_x") {
		return text
	}
	return escapes.ReplaceAllStringFunc(text, func(run string) string {
		var units []uint16
		for ; run != ""; run = run[len("_x0000_"):] {
			unit, _ := strconv.ParseUint(run[2:6], 16, 16) // the pattern admits only digits
			units = append(units, uint16(unit))
		}
		return string(utf16.Decode(units))
	})
}
