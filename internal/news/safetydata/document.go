package safetydata

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"
)

const jsonSpace = " \t\r\n"

// document is a parsed reply that has not been validated yet. Its text may hold the key.
type document struct {
	code, message string
	totalCount    int
	hasCount      bool
	rows          []Row
	oddBody       bool // The body is neither an array nor null.
}

// parse returns what it could read even with an error, since a result code in a broken reply still counts.
func parse(body []byte) (document, error) {
	body = bytes.TrimLeft(bytes.TrimPrefix(body, []byte("\uFEFF")), jsonSpace)
	switch {
	case bytes.HasPrefix(body, []byte("{")):
		return parseJSON(body)
	case bytes.HasPrefix(body, []byte("<")):
		return parseXML(body), errors.New("it is HTML or XML, not JSON")
	default:
		return document{}, errors.New("it is not a JSON object")
	}
}

// checkCounts refuses a reply that contradicts itself, which would pass for a day with no news.
func (d document) checkCounts(page, size int) error {
	switch {
	case d.oddBody:
		return errors.New("its body is not a list of rows")
	case !d.hasCount:
		return errors.New("it has no readable totalCount")
	case d.totalCount < 0:
		return fmt.Errorf("its totalCount is %d", d.totalCount)
	case d.totalCount == 0 && len(d.rows) > 0:
		return errors.New("it has rows, but its totalCount is 0")
	case d.totalCount > 0 && len(d.rows) == 0 && page-1 <= (d.totalCount-1)/size:
		return fmt.Errorf("page %d has %w, but its totalCount is %d", page, ErrNoRows, d.totalCount)
	default:
		return nil
	}
}

// twoDigits restores the leading zero of a result code that was sent as a number.
func twoDigits(code string) string {
	code = strings.TrimSpace(code)
	if n, err := strconv.ParseUint(code, 10, 8); err == nil {
		return fmt.Sprintf("%02d", n)
	}
	return code
}
