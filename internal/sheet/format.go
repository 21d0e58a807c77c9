// Package sheet writes tables to files that people open in Excel or feed to other programs.
package sheet

import (
	"fmt"
	"path/filepath"
	"strings"
)

// Format is a kind of file.
type Format string

// The formats that a Writer produces.
const (
	CSV   Format = "csv"
	JSONL Format = "jsonl"
)

// ParseFormat reads a format's name, in any case.
func ParseFormat(name string) (Format, error) {
	switch strings.ToLower(strings.TrimSpace(name)) {
	case "csv":
		return CSV, nil
	case "jsonl", "ndjson":
		return JSONL, nil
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
	return fmt.Errorf("unknown format %q: use csv, which Excel opens, or jsonl", name)
}
