package config

import (
	"slices"
	"strings"
)

const roleAll = "all"

// roleNames lists the roles. A role named "x-y" belongs to the group "x", and every role to "all".
func roleNames() []string {
	return []string{roleAll, "crawl", "crawl-api", "crawl-worker", "news"}
}

func roles(text string) ([]string, error) {
	return listOf(text, oneOf(roleNames()...))
}

// HasRole reports whether this process runs a role, by its own name or through a group: with
// "all" or "crawl" it has "crawl-api". Asked about a group, it reports whether any part of it runs.
func (c Config) HasRole(role string) bool {
	return slices.Contains(roleNames(), role) && slices.ContainsFunc(c.Roles, func(given string) bool {
		return includes(given, role) || includes(role, given)
	})
}

func includes(group, role string) bool {
	return group == roleAll || group == role || strings.HasPrefix(role, group+"-")
}
