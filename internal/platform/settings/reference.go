package settings

import (
	"fmt"
	"slices"
	"strings"
)

// Common returns the settings that most people set.
func (l List) Common() List {
	return slices.DeleteFunc(slices.Clone(l), func(s Setting) bool { return !s.common })
}

// Reference returns the settings as a Markdown table.
func (l List) Reference() string {
	var table strings.Builder
	table.WriteString("| Key | Variable | Default | Meaning |\n|---|---|---|---|\n")
	for _, s := range l {
		variables, fallback := "`"+s.variable()+"`", "none"
		if s.secret {
			variables += ", `" + s.variable() + "_FILE`"
		}
		if s.alias != "" {
			variables += ", `" + s.alias + "`"
		}
		if s.fallback != "" {
			fallback = "`" + s.fallback + "`"
		}
		fmt.Fprintf(&table, "| `%s` | %s | %s | %s |\n", s.key, variables, fallback, s.help)
	}
	return table.String()
}
