package settings

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"
	"github.com/pelletier/go-toml/v2"
	"github.com/spf13/pflag"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// loadFile returns the settings file's values by key. Only the default file may be absent.
func loadFile(flags *pflag.FlagSet, getenv func(string) string, settings List) (map[string]value, error) {
	named, origin := getenv(configVariable), configVariable
	if text, ok := givenFlag(flags, configFlag); ok {
		named, origin = text, "--"+configFlag
	}
	f := file{path: cmp.Or(named, defaultFile), settings: settings, values: map[string]value{}}
	content, err := readText(f.path)
	switch {
	case err == nil:
		return f.values, f.decode(content)
	case named != "":
		return nil, fmt.Errorf("cannot read the settings file %s: %w; correct %s", f.path, err, origin)
	case errors.Is(err, fs.ErrNotExist):
		return f.values, nil
	default:
		return nil, fmt.Errorf("cannot read the settings file %s: %w; make it readable, or name another with --%s",
			f.path, err, configFlag)
	}
}

// readText reads a file as editors save it: UTF-8, or UTF-16 with a BOM. Its error leaves out the path.
func readText(path string) (string, error) {
	content, err := os.ReadFile(path)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return "", pathErr.Err
	} else if err != nil {
		return "", err
	}
	content, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), content)
	return string(content), err
}

type file struct {
	path     string
	settings List
	values   map[string]value
}

func (f file) decode(content string) error {
	var document map[string]any
	err := toml.Unmarshal([]byte(content), &document)
	if err == nil {
		return f.collect("", document)
	}
	// The decoder's own message can quote the value, and so a secret.
	place := f.path
	if decodeErr, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, column := decodeErr.Position()
		place = fmt.Sprintf("%s:%d:%d", f.path, line, column)
	}
	return fmt.Errorf(`%s is not valid TOML: write each key and [section] once, and put text and durations in quotes, `+
		`as in timeout = "15s" (in single quotes if they hold a backslash)`, place)
}

func (f file) collect(prefix string, table map[string]any) error {
	var problems []error
	for _, name := range slices.Sorted(maps.Keys(table)) {
		problems = append(problems, f.collectOne(prefix+name, table[name]))
	}
	return errors.Join(problems...)
}

func (f file) collectOne(key string, raw any) error {
	if i := slices.IndexFunc(f.settings, func(s Setting) bool { return s.key == key }); i >= 0 {
		text, err := f.settings[i].textOf(raw)
		if _, repeated := f.values[key]; repeated { // A quoted "a.b" is another key than a.b to TOML.
			err = errors.New("write it only once")
		}
		if err != nil {
			return fmt.Errorf("%s, from %s, is invalid: %w", key, f.path, err)
		}
		f.values[key] = value{text, f.path}
		return nil
	}
	isSection := slices.ContainsFunc(f.settings, func(s Setting) bool { return strings.HasPrefix(s.key, key+".") })
	if table, ok := raw.(map[string]any); ok && (isSection || len(table) > 0) {
		return f.collect(key+".", table)
	}
	nearest := f.nearestKey(key)
	if strings.Contains(key, ".") && !strings.Contains(nearest, ".") {
		nearest += ", which goes above the first [section]"
	}
	return fmt.Errorf("%q, in %s, is not a setting: did you mean %s?", key, f.path, nearest)
}

// nearestKey suggests a setting. The right name in the wrong section counts as closer than most misspellings.
func (f file) nearestKey(key string) string {
	const wrongSection = 2
	key = strings.ToLower(key)
	leaf := func(key string) string { return key[strings.LastIndex(key, ".")+1:] }
	distance := func(s Setting) int {
		if strings.HasPrefix(s.key, key+".") {
			return 0
		}
		return min(levenshtein.ComputeDistance(key, s.key), levenshtein.ComputeDistance(leaf(key), leaf(s.key))+wrongSection)
	}
	return slices.MinFunc(f.settings, func(a, b Setting) int { return distance(a) - distance(b) }).key
}

// textOf turns a TOML value into the text that a flag would carry.
func (s Setting) textOf(raw any) (string, error) {
	if text, ok := raw.(string); ok {
		return text, nil
	}
	if s.secret { // 0x1F or 1_000 would come back as other characters.
		return "", errors.New("put it in quotes")
	}
	switch raw := raw.(type) {
	case bool, int64:
		return fmt.Sprint(raw), nil
	case float64:
		return strconv.FormatFloat(raw, 'f', -1, 64), nil
	case []any:
		if s.list {
			return s.textOfList(raw)
		}
	}
	return "", fmt.Errorf("write a plain value, such as %q", s.fallback)
}

func (s Setting) textOfList(items []any) (string, error) {
	texts := make([]string, len(items))
	for i, item := range items {
		var err error
		if texts[i], err = s.textOf(item); err != nil {
			return "", err
		}
	}
	return strings.Join(texts, ","), nil
}
