package config

import "slices"

const roleAll = "all"

// ShopRoles lists the services of the group "shop".
func ShopRoles() []string {
	return []string{"user", "store", "product", "order", "payment", "notification", "analytics"}
}

// RoleNames lists every role and group.
func RoleNames() []string {
	return append([]string{roleAll, "crawl", "crawl-api", "crawl-worker", "news", "shop"}, ShopRoles()...)
}

func roles(text string) ([]string, error) {
	return listOf(text, oneOf(RoleNames()...))
}

// HasRole reports whether this process runs a role, by its own name or through a group: with
// "all" or "crawl" it has "crawl-api". Asked about a group, it reports whether any part of it runs.
func (c Config) HasRole(role string) bool {
	return slices.Contains(RoleNames(), role) && slices.ContainsFunc(c.Roles, func(given string) bool {
		return includes(given, role) || includes(role, given)
	})
}

func includes(group, role string) bool {
	members := map[string][]string{"crawl": {"crawl-api", "crawl-worker"}, "shop": ShopRoles()}
	return group == roleAll || group == role || slices.Contains(members[group], role)
}
