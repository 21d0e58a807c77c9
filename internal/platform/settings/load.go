package settings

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

// Error lists every problem that Load found, one on each line. Each line says where the value came from and what to
// write instead, and never shows a secret.
type Error struct {
	error
	// Keys are the settings whose value was refused. They keep their deproblems.
	Keys []string
}

func (e *Error) Unwrap() error { return e.error }

// Load fills the fields from flags (prepared by AddFlags, or nil), the environment, the settings file and the
// deproblems. It goes on past an error, and returns them all as an *Error.
func (l List) Load(flags *pflag.FlagSet, getenv func(string) string) error {
	l.Reset()
	fromFile, err := loadFile(flags, getenv, l)
	problems := &Error{error: err}
	for _, s := range l {
		v, given, err := s.override(flags, getenv)
		if err == nil && !given {
			v, given = fromFile[s.key]
		}
		if given {
			err = s.apply(v)
		}
		if err != nil {
			problems.error, problems.Keys = errors.Join(problems.error, err), append(problems.Keys, s.key)
		}
	}
	if problems.error != nil {
		return problems
	}
	return nil
}

// override returns the value that a flag or the environment gives to s.
func (s Setting) override(flags *pflag.FlagSet, getenv func(string) string) (v value, given bool, err error) {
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
		return value{}, false, fmt.Errorf("%s, from the file that %s names: %w; "+
			"give the path of a file that holds the value", s.key, fileVariable, err)
	}
	return value{content, fileVariable}, true, nil
}

func (s Setting) apply(v value) error {
	err := s.set(v.text)
	if err == nil {
		return nil
	}
	if holdsPassword := strings.Contains(v.text, "@") && strings.Contains(v.text, ":"); s.secret || holdsPassword {
		return fmt.Errorf("%s, from %s, is invalid: %w", s.key, v.origin, err)
	}
	return fmt.Errorf("%s, from %s, cannot be %q: %w", s.key, v.origin, v.text, err)
}

const (
	configFlag        = "config"
	configVariable    = "PABAL_CONFIG"
	listAnnotation    = "list"
	choicesAnnotation = "choices"
	defaultFile       = "pabal.toml"
)

// AddFlags adds --config and a flag for each setting, such as --crawl-base-url for crawl.base_url.
// All take text, which Load validates: pflag's own errors would quote a secret.
func (l List) AddFlags(flags *pflag.FlagSet) {
	flags.SetNormalizeFunc(NormalizeFlag)
	flags.String(configFlag, "", "Read settings from this `FILE` (default "+defaultFile+", if there is one)")
	for _, s := range l {
		flags.String(s.flag(), s.fallback, s.help)
		flag := flags.Lookup(s.flag())
		flag.Hidden, flag.Annotations = !s.inHelp, map[string][]string{choicesAnnotation: s.choices}
		if s.list {
			flag.Annotations[listAnnotation] = []string{}
		}
	}
}

// TakesList reports whether flag is that of a setting whose values are separated by commas.
func TakesList(flag *pflag.Flag) bool { return flag.Annotations[listAnnotation] != nil }

// Choices returns the values that a shell may offer for the flag of a setting.
func Choices(flag *pflag.Flag) []string { return flag.Annotations[choicesAnnotation] }

// NormalizeFlag lets a flag be spelled like its key: --crawl.base_url is --crawl-base-url.
// With cobra, pass it to the root command's SetGlobalNormalizationFunc.
func NormalizeFlag(_ *pflag.FlagSet, name string) pflag.NormalizedName {
	return pflag.NormalizedName(dashed(name))
}

// givenFlag returns the value of a flag that was on the command line.
func givenFlag(flags *pflag.FlagSet, name string) (string, bool) {
	if flags == nil || !flags.Changed(name) {
		return "", false
	}
	return flags.Lookup(name).Value.String(), true
}
