package db

import "path/filepath"

// Location describes a database for people: a file's absolute path, or a URL with no secret in it.
func Location(url string) string {
	path, isFile := SQLitePath(url)
	if !isFile {
		return withoutCredentials(url)
	}
	if absolute, err := filepath.Abs(path); err == nil {
		return absolute
	}
	return path
}
