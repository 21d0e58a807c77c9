package cli

import (
	"strings"

	"github.com/spf13/cobra"
)

const settingsNote = `{{if .HasParent}}
Every setting in docs/settings.md is a flag too: crawl.base_url is --crawl-base-url.
{{end}}`

// addHelp gives --help and docs/commands.md an example of each command that has none of its own.
func addHelp(root *cobra.Command) {
	root.SetUsageTemplate(root.UsageTemplate() + settingsNote)
	rest := map[string][]string{
		"audit":                {"", "postgres://db.example/orders mysql://db.example/payments"},
		"crawl export":         {"products -o products.xlsx", "changes --seller hanul --since 2026-01-10"},
		"crawl run":            {"hanul"},
		"crawl sellers import": {"sellers.xlsx --dry-run", "sellers.csv --encoding cp949"},
		"db backup":            {"pabal-2026-01-10.db"},
		"db compact":           {""},
		"db copy":              {"postgres://pabal:PASSWORD@db.example:5432/pabal"},
		"db migrate":           {"--roles shop"},
		"db restore":           {"pabal-2026-01-10.db"},
		"db unsubscribe":       {"kafka"},
		"dead discard":         {"17"},
		"dead list":            {"--status PERMANENT_FAILURE"},
		"dead retry":           {"17", "--subscription crawl-worker"},
		"dead show":            {"17"},
		"demo":                 {"--once"},
		"doctor":               {"", "--config /etc/pabal/pabal.toml --json"},
		"jobs list":            {""},
		"jobs run":             {"dead-letter-replay"},
		"news collect":         {"--since 2026-01-01"},
		"news export":          {"--since 2026-01-10 -o articles.csv"},
		"news search":          {"산불 강릉 --from 2026-01-01"},
		"serve":                {"", "--roles crawl,news --listen 0.0.0.0:8080"},
		"shop export":          {"orders --since 2026-01-10 -o orders.xlsx"},
		"shop products import": {"products.csv --store STORE_ID --dry-run", "stocktake.xlsx --store STORE_ID --stock set"},
		"tokens create":        {"prometheus --scope metrics"},
		"tokens list":          {""},
		"tokens revoke":        {"3"},
		"version":              {"--json"},
	}
	walk(root, func(command *cobra.Command) {
		var lines []string
		for _, words := range rest[strings.TrimPrefix(command.CommandPath(), "pabal ")] {
			lines = append(lines, strings.TrimRight("  "+command.CommandPath()+" "+words, " "))
		}
		if command.Example == "" {
			command.Example = strings.Join(lines, "\n")
		}
	})
}
