package app

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/bus/kafka"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// storedRoles says which services a database holds, before it is migrated.
type storedRoles struct {
	// empty means that it has no table of Pabal's at all.
	empty bool
	roles []string
	// split means that it has only some of an application's services, and reaches the others over Kafka.
	split bool
}

func (c Config) readStoredRoles(ctx context.Context, d *db.DB) (stored storedRoles, err error) {
	// Subscriptions are registered after the last migration. Reading them before the tables keeps a database that
	// another process is just creating from being taken for a split one.
	subscriptions, _ := bus.Registered(ctx, d) // a database with no bus yet has none
	schemas, err := d.StoredSchemas(ctx)
	services := namesOf(c.services())
	stored.empty = len(schemas) == 0
	stored.roles = slices.DeleteFunc(schemas, func(name string) bool { return !slices.Contains(services, name) })
	for _, application := range c.descriptions() {
		if apart := slices.DeleteFunc(namesOf(application.Services), stored.has); slices.Contains(subscriptions, kafka.Subscription) {
			stored.split = stored.split || len(apart) > 0 && len(apart) < len(application.Services)
		}
	}
	return stored, err
}

func (s storedRoles) has(role string) bool { return slices.Contains(s.roles, role) }

func (s storedRoles) refuse(reason string) error {
	return RefuseSetUp("this is the database of %s alone: %s", strings.Join(s.roles, ","), reason)
}

// RefuseSetUp is the error of settings that are each valid, but cannot work together.
func RefuseSetUp(format string, args ...any) error {
	return apperr.New(apperr.Invalid, "SET_UP_REFUSED", format, args...)
}

// checkToServe refuses a set-up in which events or calls would never arrive.
func (c Config) checkToServe(stored storedRoles) error {
	if stored.split && slices.Contains(c.Roles, roleAll) {
		return stored.refuse(
			"with every role it would grow empty copies of the other services, which would refuse good orders; set roles")
	}
	faults := []error{c.checkPeers()}
	for _, d := range c.descriptions() {
		// A service whose tables are in this database shares its bus, wherever it runs.
		apart := slices.DeleteFunc(c.otherServices(d), stored.has)
		if len(apart) > 0 && len(c.Kafka.Brokers) == 0 {
			faults = append(faults, RefuseSetUp("events would be stranded: nothing carries them between this database and %s. "+
				"Set kafka.brokers; or, if all services share this database, first run `pabal db migrate --roles %s` on it",
				strings.Join(apart, ", "), d.Name))
		}
		if len(apart) > 0 && c.AuthSecret == "" {
			faults = append(faults, RefuseSetUp("auth_secret is empty: "+
				"services on separate databases must be given the same one, or each would refuse the others' tokens"))
		}
		if d.CheckSetUp != nil {
			faults = append(faults, d.CheckSetUp(c))
		}
	}
	return errors.Join(faults...)
}

func (c Config) checkPeers() error {
	if len(c.Peers) > 0 && c.AuthSecret == "" {
		return RefuseSetUp(
			"auth_secret is empty: this process and its peers must be given the same one, or they would refuse its calls")
	}
	return nil
}
