package config

import (
	"fmt"
	"strings"
)

// Reference returns a Markdown table of all settings.
func Reference() string {
	var table strings.Builder
	table.WriteString("| Key | Variable | Default | Meaning |\n|---|---|---|---|\n")
	for _, s := range new(Config).settings() {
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
