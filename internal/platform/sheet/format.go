// Package sheet reads and writes tables as files that people keep in Excel or feed to other programs.
package sheet

import (
	"path/filepath"
	"strings"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// Format is a kind of file.
type Format string

// The formats that a Writer produces.
const (
	CSV   Format = "csv"
	JSONL Format = "jsonl"
	XLSX  Format = "xlsx"
)

// MediaType returns the Content-Type of a file in this format.
func (f Format) MediaType() string {
	switch f {
	case CSV:
		return "text/csv; charset=utf-8"
	case XLSX:
		return "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
	default:
		return "application/x-ndjson"
	}
}

// ParseFormat reads a format's name, in any case.
func ParseFormat(name string) (Format, error) {
	switch strings.ToLower(strings.TrimSpace(name)) {
	case "csv":
		return CSV, nil
	case "jsonl", "ndjson":
		return JSONL, nil
	case "xlsx":
		return XLSX, nil
	default:
		return "", unknownFormat(name)
	}
}

// FormatOf returns the format that a file's extension stands for.
func FormatOf(filename string) (Format, bool) {
	format, err := ParseFormat(strings.TrimPrefix(filepath.Ext(filename), "."))
	return format, err == nil
}

func unknownFormat(name string) error {
	return apperr.Say("UNKNOWN_FILE_FORMAT", "unknown format %q: use csv, jsonl or xlsx", name)
}
