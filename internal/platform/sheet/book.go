package sheet

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/xuri/excelize/v2"
)

// Book is a workbook for people to read, where a Writer's is for programs. Its rows wait in temporary files until
// Finish, so call Release whatever happens.
type Book struct {
	file   *excelize.File
	zone   *time.Location
	styles map[look]int
	tabs   []*Tab
	// links holds the links of every sheet, in the workbook's order.
	links []*links

	maxRows, maxLinks int
}

// Heading describes a column.
type Heading struct {
	Title string
	// Width is in digits. A Korean letter takes two.
	Width float64
	// Numeric puts the title on the right, over its numbers.
	Numeric bool
}

// maxSheetLinks is the most that Excel opens.
const maxSheetLinks = 65_530

// NewBook returns an empty workbook that shows times in zone.
func NewBook(zone *time.Location) *Book {
	return &Book{
		file: excelize.NewFile(), zone: zone, styles: map[look]int{},
		maxRows: excelize.TotalRows, maxLinks: maxSheetLinks,
	}
}

// Tab is one table of a Book. Rows that its sheet cannot hold go on in another, at the end of the workbook.
type Tab struct {
	book     *Book
	name     string
	headings []Heading
	// filtered gives each heading a menu to sort and filter by.
	filtered bool

	sheet              *excelize.StreamWriter
	links              *links
	sheets, rows, size int
	widest             int
}

// AddTable adds a sheet with a frozen header, by which the reader can sort and filter.
func (b *Book) AddTable(name string, headings ...Heading) (*Tab, error) {
	return b.add(&Tab{book: b, name: name, headings: headings, filtered: true})
}

// AddNotes adds a sheet whose rows are not alike, and so are not to be sorted.
func (b *Book) AddNotes(name string, headings ...Heading) (*Tab, error) {
	return b.add(&Tab{book: b, name: name, headings: headings})
}

func (b *Book) add(t *Tab) (*Tab, error) {
	b.tabs = append(b.tabs, t)
	return t, t.startSheet()
}

func (b *Book) newSheet(name string) (*excelize.StreamWriter, error) {
	var err error
	if len(b.links) == 0 { // a new workbook comes with one
		err = b.file.SetSheetName(b.file.GetSheetName(0), name)
	} else {
		_, err = b.file.NewSheet(name)
	}
	if err != nil {
		return nil, err
	}
	if err := b.file.SetSheetProps(name, &excelize.SheetPropsOptions{FitToPage: new(true)}); err != nil {
		return nil, err
	}
	b.links = append(b.links, &links{})
	return b.file.NewStreamWriter(name)
}

func (t *Tab) startSheet() (err error) {
	t.sheets, t.rows, t.size, t.widest = t.sheets+1, 0, 0, 0
	name := t.name
	if t.sheets > 1 {
		name = fmt.Sprintf("%s (%d)", name, t.sheets)
	}
	if t.sheet, err = t.book.newSheet(name); err != nil {
		return err
	}
	t.links = t.book.links[len(t.book.links)-1]
	err = t.sheet.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"})
	titles := make([]Cell, len(t.headings))
	for i, h := range t.headings {
		titles[i] = Cell{value: h.Title, look: look{heading: true, right: h.Numeric}}
		err = errors.Join(err, t.sheet.SetColWidth(i+1, i+1, h.Width))
	}
	return errors.Join(err, t.Add(titles...))
}

// Add appends a row. Once a sheet has all the links that Excel allows, a link is plain text, and its address follows
// the row's last column.
func (t *Tab) Add(row ...Cell) error {
	if t.rows == t.book.maxRows || t.size > maxSheetBytes/2 { // half, so that an int holds it everywhere
		if err := errors.Join(t.endSheet(), t.startSheet()); err != nil {
			return err
		}
	}
	t.rows++
	cells := make([]any, max(len(row), len(t.headings)))
	for column, c := range row {
		if c.value == nil {
			continue
		}
		switch {
		case c.address == "":
		case len(*t.links) < t.book.maxLinks && len(c.address) <= maxAddressBytes:
			*t.links, c.look.link = append(*t.links, link{column + 1, t.rows, c.address}), true
		default:
			cells = append(cells, Text(c.address).value)
			t.size += len(c.address)
		}
		stored, err := t.book.stored(c)
		if err != nil {
			return err
		}
		text, _ := c.value.(string)
		cells[column], t.size = stored, t.size+len(text)+cellXMLBytes
	}
	t.widest = max(t.widest, len(cells))
	return t.sheet.SetRow(fmt.Sprint("A", t.rows), cells)
}

func (t *Tab) endSheet() error {
	if t.filtered {
		// The range takes in the addresses after the last column, or sorting would part them from their rows.
		corner, err := excelize.CoordinatesToCellName(t.widest, t.rows)
		if err = errors.Join(err, t.book.file.AutoFilter(t.sheet.Sheet, "A1:"+corner, nil)); err != nil {
			return err
		}
	}
	return t.sheet.Flush()
}

// Finish writes the workbook.
func (b *Book) Finish(out io.Writer) error {
	for _, t := range b.tabs {
		if err := t.endSheet(); err != nil {
			return err
		}
	}
	b.file.SetZipWriter(func(io.Writer) excelize.ZipWriter {
		return &linkingZip{Writer: zip.NewWriter(out), sheets: b.links}
	})
	return b.file.Write(io.Discard) // the archive goes to the writer that SetZipWriter was given
}

// Release deletes the temporary files.
func (b *Book) Release() { _ = b.file.Close() }
