// Package lang names the languages that Pabal speaks to people.
package lang

// Code is a language's BCP 47 code.
type Code string

// The languages.
const (
	Korean  Code = "ko"
	English Code = "en"
)
