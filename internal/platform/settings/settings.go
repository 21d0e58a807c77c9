package config

import "strings"

// A setting is all that is known about one key. Every source yields text, so that a value is
// read by the same rules wherever it was written.
type setting struct {
	key      string
	fallback string // The default, as a user would write it.
	help     string
	alias    string // A variable that counts when the setting's own are unset.
	secret   bool
	list     bool
	inHelp   bool
	set      func(text string) error
}

// A parser reads a value. Its error says what to write instead, and never quotes the text,
// which may be secret.
type parser[T any] func(text string) (T, error)

func declare[T any](key, fallback string, field *T, parse parser[T], help string) setting {
	return setting{key: key, fallback: fallback, help: help, set: func(text string) (err error) {
		*field, err = parse(strings.TrimSpace(text))
		return err
	}}
}

// declareList declares a setting that is comma-separated, or an array in the file.
func declareList[T any](key, fallback string, field *[]T, parse parser[[]T], help string) setting {
	s := declare(key, fallback, field, parse, help)
	s.list = true
	return s
}

// declareSecret declares a setting that is never shown, and may come from a file of its own.
func declareSecret(key, fallback string, field *Secret, parse parser[Secret], help string) setting {
	s := declare(key, fallback, field, parse, help)
	s.secret = true
	return s
}

// shownInHelp marks the few settings that --help lists; the rest would bury a command's own flags.
func (s setting) shownInHelp() setting {
	s.inHelp = true
	return s
}

// alsoFrom accepts a variable that users have set already, for other programs.
func (s setting) alsoFrom(variable string) setting {
	s.alias = variable
	return s
}

func (s setting) variable() string {
	return variablePrefix + strings.ToUpper(strings.ReplaceAll(s.key, ".", "_"))
}

func (s setting) flag() string {
	return dashed(s.key)
}

func dashed(name string) string {
	return strings.ReplaceAll(strings.ReplaceAll(name, ".", "-"), "_", "-")
}
