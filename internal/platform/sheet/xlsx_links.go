package sheet

import (
	"cmp"
	"context"
	"encoding/xml"
	"errors"
	"path"
	"regexp"
	"strings"

	"github.com/xuri/excelize/v2"
)

// computedLink stands for the address of a link that only Excel could work out.
const computedLink = "=HYPERLINK()"

var literalLink = regexp.MustCompile(`^(?i)\s*=?\s*HYPERLINK\(\s*"((?:[^"]|"")*)"\s*[,;)]`)

// endFormula notes where the open cell's formula leads, if anywhere.
func (s *sheetScan) endFormula(formula string) {
	switch literal := literalLink.FindStringSubmatch(formula); {
	case formula == "": // only the first of the cells that share a formula spells it out
		s.link = s.sharedLinks[s.sharedAs]
	case literal != nil:
		s.link = strings.ReplaceAll(literal[1], `""`, `"`)
	case strings.Contains(strings.ToUpper(formula), "HYPERLINK("):
		s.link = computedLink
	}
	if s.sharedAs != "" && s.link != "" {
		s.sharedLinks[s.sharedAs] = s.link
	}
}

// readLinks returns the hyperlinks in some columns of a sheet. They are listed after its rows, so this takes a pass of
// its own. Links to places in the workbook are left out.
func (w *workbook) readLinks(ctx context.Context, sheet string, places []int) (map[position]string, error) {
	related, targets := path.Join(path.Dir(sheet), "_rels", path.Base(sheet)+".rels"), map[string]string{}
	if w.parts[related] == nil {
		return nil, nil
	}
	err := w.eachTag(ctx, related, "Relationship", func(tag xml.StartElement) error {
		if path.Base(attribute(tag, "Type")) == "hyperlink" {
			targets[attribute(tag, "Id")] = attribute(tag, "Target")
		}
		return nil
	})
	if err != nil || len(targets) == 0 {
		return nil, err
	}
	links, room := map[position]string{}, len(places)*excelize.TotalRows
	return links, w.eachTag(ctx, sheet, "hyperlink", func(tag xml.StartElement) error {
		first, last, _ := strings.Cut(attribute(tag, "ref"), ":")
		left, top, badFirst := excelize.CellNameToCoordinates(first)
		right, bottom, badLast := excelize.CellNameToCoordinates(cmp.Or(last, first))
		if err := cmp.Or(badFirst, badLast); err != nil {
			return err
		}
		for _, place := range places {
			if place+1 < left || place+1 > right {
				continue
			}
			for row := top; row <= bottom; row++ {
				if room--; room < 0 {
					return errors.New("it has more links than cells")
				}
				links[position{row, place}] = targets[attribute(tag, "id")]
			}
		}
		return nil
	})
}

func (w *workbook) eachTag(ctx context.Context, partName, tagName string, visit func(xml.StartElement) error) error {
	part, err := w.openPart(partName)
	if err != nil {
		return err
	}
	defer part.Close()
	return part.walk(ctx, func(tag xml.StartElement) error {
		if tag.Name.Local != tagName {
			return nil
		}
		return visit(tag)
	}, func(string, []byte) (bool, error) { return true, nil })
}
