package config

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/pflag"
)

// A value is a setting's text, with the place where a user would go to change it.
type value struct {
	text, origin string
}

// Load reads the settings from flags (prepared by AddFlags, or nil), the environment and the
// settings file. Its error lists every fault, one a line, each with its key, origin and mend,
// and never shows a secret.
func Load(flags *pflag.FlagSet, getenv func(string) string) (Config, error) {
	c := Default()
	settings := c.settings()
	fromFile, err := loadFile(flags, getenv, settings)
	faults := []error{err}
	for _, s := range settings {
		v, given, err := s.override(flags, getenv)
		if err != nil {
			faults = append(faults, err)
			continue
		}
		if !given {
			v, given = fromFile[s.key]
		}
		if given {
			faults = append(faults, s.apply(v))
		}
	}
	if err := errors.Join(faults...); err != nil {
		return Config{}, err
	}
	c.Crawl.Lanes = max(c.Crawl.Lanes, c.Crawl.Concurrency)
	return c, nil
}

// override returns the value that a flag or the environment gives to s.
func (s setting) override(flags *pflag.FlagSet, getenv func(string) string) (v value, given bool, err error) {
	if text, ok := givenFlag(flags, s.flag()); ok {
		return value{text, "--" + s.flag()}, true, nil
	}
	variable, fileVariable := s.variable(), s.variable()+"_FILE"
	text := getenv(variable)
	if !s.secret || getenv(fileVariable) == "" {
		if text == "" && s.alias != "" {
			text, variable = getenv(s.alias), s.alias
		}
		return value{text, variable}, text != "", nil
	}
	if text != "" {
		return value{}, false, fmt.Errorf("%s comes from both %s and %s: unset one of them", s.key, variable, fileVariable)
	}
	content, err := readText(getenv(fileVariable))
	if err == nil && strings.TrimSpace(content) == "" {
		err = errors.New("it is empty")
	}
	if err != nil {
		// The path is left out, as it is easy to put the secret itself in this variable.
		return value{}, false, fmt.Errorf("%s, from the file that %s names: %w; give the path of a file that holds the value",
			s.key, fileVariable, err)
	}
	return value{content, fileVariable}, true, nil
}

func (s setting) apply(v value) error {
	err := s.set(v.text)
	if err == nil {
		return nil
	}
	if holdsPassword := strings.Contains(v.text, "@") && strings.Contains(v.text, ":"); s.secret || holdsPassword {
		return fmt.Errorf("%s, from %s, is invalid: %w", s.key, v.origin, err)
	}
	return fmt.Errorf("%s, from %s, cannot be %q: %w", s.key, v.origin, v.text, err)
}
