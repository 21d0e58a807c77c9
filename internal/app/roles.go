package app

import (
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/audit"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/bus/webhook"
	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/idempotency"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/watch"
)

const roleAll = "all"

func (c Config) descriptions() (all []Description) {
	for _, m := range c.Modules {
		all = append(all, m.Describe())
	}
	return all
}

func (c Config) services() (all []Service) {
	for _, d := range c.descriptions() {
		all = append(all, d.Services...)
	}
	return all
}

func (c Config) servicesNamed(names []string) []Service {
	return slices.DeleteFunc(c.services(), func(s Service) bool { return !slices.Contains(names, s.Name) })
}

func namesOf(services []Service) (names []string) {
	for _, s := range services {
		names = append(names, s.Name)
	}
	return names
}

// roleNames returns the application's own name, and then its parts.
func (d Description) roleNames() []string {
	return slices.Compact(slices.Concat([]string{d.Name}, namesOf(d.Services), d.Roles))
}

func (c Config) roleNames() []string {
	names := []string{roleAll}
	for _, d := range c.descriptions() {
		names = append(names, d.roleNames()...)
	}
	return names
}

// HasRole reports whether this process runs a role: by its own name, by its application's, or by "all". Asked about
// an application, it reports whether any part of it runs.
func (c Config) HasRole(role string) bool {
	for _, d := range c.descriptions() {
		if own := d.roleNames(); slices.Contains(own, role) {
			return slices.ContainsFunc(c.Roles, func(given string) bool {
				return given == roleAll || given == d.Name || given == role || role == d.Name && slices.Contains(own, given)
			})
		}
	}
	return false
}

// ownServices returns the names of the services that this process runs.
func (c Config) ownServices() []string {
	return slices.DeleteFunc(namesOf(c.services()), func(name string) bool { return !c.HasRole(name) })
}

// otherServices returns the names of an application's services that this process does not run, if it runs any.
func (c Config) otherServices(d Description) []string {
	return slices.DeleteFunc(namesOf(d.Services), func(name string) bool { return c.HasRole(name) || !c.HasRole(d.Name) })
}

// Schemas returns the backbone's schemas, and those of the named services. Any other name is left out.
func (c Config) Schemas(names []string) []db.Schema {
	schemas := []db.Schema{
		alert.Schema(), audit.Schema(), bus.Schema(), cron.Schema(), idempotency.Schema(), token.Schema(),
		watch.Schema(), webhook.Schema(),
	}
	for _, s := range c.servicesNamed(names) {
		schemas = append(schemas, s.Schema)
	}
	return schemas
}

// topicsOf returns the public topics of the named services.
func (c Config) topicsOf(names []string) (topics []string) {
	for _, s := range c.servicesNamed(names) {
		topics = append(topics, s.Topics...)
	}
	return topics
}
