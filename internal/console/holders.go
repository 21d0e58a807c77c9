package console

import (
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/ops"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// What a part, an action or a download can need in place of an application's service.
const (
	// here is the process that the browser talks to.
	here = ""
	// chosenDatabase is that of the peer in ?peer=, or else this process's own.
	chosenDatabase = "database"
)

var errNotRunning = apperr.New(apperr.NotFound, "SERVICE_NOT_RUNNING", "this page needs a service that neither this process nor any of its `peers` runs; see the setting `roles`")

var errAdminsOnly = apperr.New(apperr.Forbidden, "ADMINS_ONLY", "the shop's pages show customers, orders and payments; sign in with a token of scope `admin`")

// mayUse reports whether the visitor may see anything of a service. A service is closed to a read token unless a
// section lists it as readable. The backbone's own records reach such a token through an ops.View.
func (c *Console) mayUse(v *Visit, service string) bool {
	return v.Admin() || slices.ContainsFunc(c.sections, func(s Section) bool { return slices.Contains(s.Readable, service) })
}

func peerUnavailable(peer string, cause error) error {
	return apperr.New(apperr.Unavailable, "PEER_UNAVAILABLE", "the peer %s is unavailable: %v", peer, cause)
}

func (c *Console) statusesOfPeers(v *Visit) []ops.PeerStatus {
	if v.statuses == nil {
		v.statuses = c.Peers.Statuses(v.Context())
	}
	return v.statuses
}

// holderOf returns the peer that must answer for a service, or "" for this process. What a peer
// has forwarded goes no further, so peers may name each other.
//
// Every part, action and download asks this first, here and at the peer, so it is also where a visitor is kept out.
func (c *Console) holderOf(v *Visit, service string) (peer string, err error) {
	switch peer = v.Query("peer"); {
	case !c.mayUse(v, service):
		return "", errAdminsOnly
	case service == chosenDatabase && peer != "" && !v.forwarded:
		if !slices.Contains(c.Peers.URLs(), peer) {
			return "", apperr.InvalidField("peer", "UNKNOWN_PEER", "must be one of the setting `peers`")
		}
		return peer, nil
	case service == here || service == chosenDatabase || slices.Contains(c.Services, service):
		return "", nil
	case v.forwarded:
		return "", errNotRunning
	}
	if known, seen := c.holders.Load(service); seen && v.statuses == nil {
		return known.(string), nil
	}
	err = errNotRunning
	for _, status := range c.statusesOfPeers(v) {
		if slices.Contains(status.Services, service) {
			c.holders.Store(service, status.URL)
			return status.URL, nil
		}
		if status.Failure != nil {
			err = peerUnavailable(status.URL, status.Failure)
		}
	}
	return "", err
}
