package app

import (
	"errors"
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/config"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// checkToServe refuses a set-up that would strand events or calls.
func checkToServe(c config.Config, held holdings) error {
	if held.split && slices.Contains(c.Roles, "all") {
		return held.refuse("with every role it would grow empty copies of the other services, which would refuse good orders; set roles")
	}
	return errors.Join(checkPeers(c), checkSetUp(c, held.roles))
}

// checkSetUp refuses to run part of the shop where the rest could not hear it. stored are the
// roles whose tables the database holds: those share its bus, wherever they run.
func checkSetUp(c config.Config, stored []string) error {
	if !c.HasRole("shop") {
		return nil
	}
	var faults []error
	refuse := func(format string, args ...any) {
		faults = append(faults, apperr.New(apperr.Invalid, "SET_UP_REFUSED", format, args...))
	}
	apart := slices.DeleteFunc(config.ShopRoles(), func(role string) bool { return c.HasRole(role) || slices.Contains(stored, role) })
	if len(apart) > 0 && len(c.Kafka.Brokers) == 0 {
		refuse("events would be stranded: nothing carries them between this database and %s. "+
			"Set kafka.brokers; or, if all services share this database, first run `pabal db migrate --roles shop` on it", strings.Join(apart, ", "))
	}
	if len(apart) > 0 && c.AuthSecret == "" {
		refuse("auth_secret is empty: services on separate databases must be given the same one, or each would refuse the others' tokens")
	}
	for _, callee := range []struct{ role, url, purpose string }{{"user", c.Shop.UserURL, "create"}, {"order", c.Shop.OrderURL, "delete"}} {
		if c.HasRole("store") && !c.HasRole(callee.role) && callee.url == "" {
			refuse("shop.%[1]s_url is empty: the role store must reach %[1]s to %[2]s a store", callee.role, callee.purpose)
		}
	}
	return errors.Join(faults...)
}

func checkPeers(c config.Config) error {
	if len(c.Peers) > 0 && c.AuthSecret == "" {
		return apperr.New(apperr.Invalid, "SET_UP_REFUSED", "auth_secret is empty: this process and its peers must be given the same one, or they would refuse its calls")
	}
	return nil
}
