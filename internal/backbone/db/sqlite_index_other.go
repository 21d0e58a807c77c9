//go:build !unix

package db

// indexInUse has nothing to find on Windows, where an open database cannot be deleted or replaced.
func indexInUse(string) bool { return false }
