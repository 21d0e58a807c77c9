package settings

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/platform/text"
)

const (
	variablePrefix = "PABAL_"
	// maxTypos is how many letters a variable may be off and still be taken for a mistyped setting.
	maxTypos = 2
)

// serviceLink matches what Kubernetes injects for each Service whose name starts with "pabal".
var serviceLink = regexp.MustCompile(`_(PORT|SERVICE_HOST)(_|$)`)

var synonyms = strings.NewReplacer("_DB_", "_DATABASE_", "_DSN", "_URL", "_URI", "_URL")

// CheckVariables refuses each variable that is nearly a setting's name, since running without that setting could
// mean another database or no TLS. It returns the other PABAL_ variables that are no setting. No value is shown.
func (l List) CheckVariables(variables map[string]string) (unknown []string, err error) {
	known := []string{configVariable}
	for _, s := range l {
		if known = append(known, s.variable()); s.secret {
			known = append(known, s.variable()+"_FILE")
		}
	}
	var problems []error
	for _, name := range slices.Sorted(maps.Keys(variables)) {
		ours := strings.HasPrefix(strings.ToUpper(name), variablePrefix)
		if !ours || variables[name] == "" || slices.Contains(known, name) {
			continue
		}
		if meant := meantBy(name, known); meant != "" {
			problems = append(problems,
				fmt.Errorf("the variable %s is not a setting: did you mean %s? Rename it or unset it", name, meant))
		} else {
			unknown = append(unknown, name)
		}
	}
	return unknown, errors.Join(problems...)
}

// meantBy returns the known variable that name is nearly, or "".
func meantBy(name string, known []string) string {
	if name = synonyms.Replace(strings.ToUpper(name)); serviceLink.MatchString(name) {
		return ""
	}
	if nearest, edits := text.Nearest(name, known); edits <= maxTypos {
		return nearest
	}
	for _, variable := range known {
		if variable == name+"_URL" || variable+"_FILE" == name || lacksOneWord(name, variable) {
			return variable
		}
	}
	return ""
}

// lacksOneWord reports whether name is variable with a word left out. What remains must be long enough not to
// be a variable of the user's own scripts, such as PABAL_TOKEN or PABAL_API_KEY.
func lacksOneWord(name, variable string) bool {
	words := strings.Split(strings.TrimPrefix(variable, variablePrefix), "_")
	for i := range words {
		rest := slices.Delete(slices.Clone(words), i, i+1)
		distinct := len(rest) >= 3 || (len(rest) == 2 && i > 0)
		if distinct && name == variablePrefix+strings.Join(rest, "_") {
			return true
		}
	}
	return false
}
