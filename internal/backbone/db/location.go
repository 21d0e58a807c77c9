package db

import "path/filepath"

// Location says where the database at url is, for a person: a file's absolute path, or a URL with no secret in it.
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
