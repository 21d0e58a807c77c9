package product

import (
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"hash/crc32"
	"regexp"
	"strconv"
	"strings"

	"github.com/pabal-dev/pabal/internal/shop/event"
)

// exportedRow identifies one row of one export.
type exportedRow struct{ exportID, productID string }

// exportRef is an exported row and the values that it showed. It is one cell of text, so that a
// spreadsheet neither converts it nor sorts its parts apart.
type exportRef struct {
	exportedRow
	stock, price int64
	name         uint32
	status       event.ProductStatus
	// details is nil in an export from before those columns.
	details *detailDigests
}

type detailDigests struct {
	Cells    [detailCount]uint32
	Pictures uint32
}

func refOf(exportID string, p Product, pictures string) exportRef {
	digests := &detailDigests{Pictures: digest(pictures)}
	for i, cell := range detailsOf(p) {
		digests.Cells[i] = digest(cell)
	}
	return exportRef{exportedRow{exportID, p.ID}, p.Stock, p.Price, digest(p.Name), p.Status, digests}
}

// digest only has to tell an edited cell from the exported one. An import reads a no-break space as an ordinary one.
func digest(cell string) uint32 {
	return crc32.ChecksumIEEE([]byte(strings.ReplaceAll(cell, "\u00a0", " ")))
}

var (
	exportRefForm = regexp.MustCompile(
		`^([0-9]{1,18})/([0-9]{1,18})/([0-9a-f]{8})([SDR])/([A-Z2-7]{12})/([0-9a-f-]{36})(?:/([0-9a-f]{48}))?$`)
	statusLetters = map[event.ProductStatus]string{event.Selling: "S", event.Discontinued: "D", event.Drafted: "R"}
)

func (r exportRef) String() string {
	digests, _ := binary.Append(nil, binary.BigEndian, r.details) // cannot fail for a type of fixed size
	return fmt.Sprintf("%d/%d/%08x%s/%s/%s/%x",
		r.stock, r.price, r.name, statusLetters[r.status], r.exportID, r.productID, digests)
}

func parseExportRef(text string) (_ exportRef, ok bool) {
	parts := exportRefForm.FindStringSubmatch(text)
	if parts == nil {
		return exportRef{}, false
	}
	stock, badStock := strconv.ParseInt(parts[1], 10, 64)
	price, badPrice := strconv.ParseInt(parts[2], 10, 64)
	name, badName := strconv.ParseUint(parts[3], 16, 32)
	ref := exportRef{exportedRow: exportedRow{parts[5], parts[6]}, stock: stock, price: price, name: uint32(name)}
	for status, letter := range statusLetters {
		if letter == parts[4] {
			ref.status = status
		}
	}
	var badDetails error
	if parts[7] != "" {
		ref.details = new(detailDigests)
		badDetails = binary.Read(hex.NewDecoder(strings.NewReader(parts[7])), binary.BigEndian, ref.details)
	}
	return ref, errors.Join(badStock, badPrice, badName, badDetails) == nil
}
