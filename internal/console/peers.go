package console

import (
	"encoding/json"
	"html/template"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/ops"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// What a part, an action or a download can need in place of an application's service.
const (
	// here is the process that the browser talks to.
	here = ""
	// chosenDatabase is that of the peer in ?peer=, or else this process's own.
	chosenDatabase = "database"
)

var errNotRunning = apperr.New(apperr.NotFound, "SERVICE_NOT_RUNNING",
	"this page needs a service that neither this process nor any of its `peers` runs; see the setting `roles`")

var errAdminsOnly = apperr.New(apperr.Forbidden, "ADMINS_ONLY",
	"the shop's pages show customers, orders and payments; sign in with a token of scope `admin`")

// mayUse reports whether the visitor may see anything of a service. A service is closed to a read token unless a
// section lists it as readable. The backbone's own records reach such a token through an ops.View.
func (c *Console) mayUse(v *Visit, service string) bool {
	listsIt := func(s Section) bool {
		if v.Scope == staffScope {
			return s.Staff != nil && slices.Contains(s.Staff.Services, service)
		}
		return slices.Contains(s.Readable, service)
	}
	return v.Operator() || slices.ContainsFunc(c.sections, listsIt)
}

func (c *Console) runsHere(service string) bool {
	return service == here || service == chosenDatabase || slices.Contains(c.Services, service)
}

func peerUnavailable(peer string, cause error) error {
	return apperr.New(apperr.Unavailable, "PEER_UNAVAILABLE", "the peer %s is unavailable: %v", peer, cause)
}

func peerIsAStranger(status int) error {
	return apperr.Say("PEER_IS_A_STRANGER", "it answered %d; check that it has the same auth_secret and release", status)
}

func (c *Console) statusesOfPeers(v *Visit) []ops.PeerStatus {
	if v.peerStatuses == nil {
		v.peerStatuses = c.Peers.Statuses(v.Context())
	}
	return v.peerStatuses
}

// peerFor returns the peer that must answer for a service, or "" for this process. A forwarded request is never
// forwarded again, so peers may name each other.
//
// Every part, action and download calls this first, here and at the peer, so it also checks the visitor's access.
func (c *Console) peerFor(v *Visit, service string) (peer string, err error) {
	switch peer = v.Query("peer"); {
	case !c.mayUse(v, service) && v.Scope == staffScope:
		return "", errOperatorsOnly
	case !c.mayUse(v, service):
		return "", errAdminsOnly
	case service == chosenDatabase && peer != "" && !v.forwarded:
		if !slices.Contains(c.Peers.URLs(), peer) {
			return "", apperr.InvalidField("peer", "UNKNOWN_PEER", "must be one of the setting `peers`")
		}
		return peer, nil
	case c.runsHere(service):
		return "", nil
	case v.forwarded:
		return "", errNotRunning
	}
	return c.peerRunning(v, service)
}

func (c *Console) peerRunning(v *Visit, service string) (peer string, err error) {
	if known, seen := c.servicePeers.Load(service); seen && v.peerStatuses == nil {
		return known.(string), nil
	}
	err = errNotRunning
	for _, status := range c.statusesOfPeers(v) {
		if slices.Contains(status.Services, service) {
			c.servicePeers.Store(service, status.URL)
			return status.URL, nil
		}
		if status.Failure != nil {
			err = peerUnavailable(status.URL, status.Failure)
		}
	}
	return "", err
}

// Headers between peers. Those that describe the visitor are trusted only with a token signed by the auth_secret.
const (
	scopeHeader = "Pabal-Scope"
	proofHeader = "Pabal-Proof"
	actorHeader = "Pabal-Actor"
	staffHeader = "Pabal-Staff"
	titleHeader = "Pabal-Title"
	partHeader  = "Pabal-Part"
)

// credentials are all that a peer is told. The visitor's cookies stay here.
func (c *Console) credentials(v *Visit) (http.Header, error) {
	signed, err := c.Peers.Token()
	return http.Header{
		"Authorization": {"Bearer " + signed}, "Accept-Language": {string(v.Code)},
		scopeHeader: {string(v.Scope)}, proofHeader: {v.Proof}, actorHeader: {url.QueryEscape(v.Actor)},
		staffHeader: {url.Values{"id": {v.Member.ID}, "name": {v.Member.Name}}.Encode()},
	}, err
}

func (c *Console) isFromPeer(r *http.Request) bool {
	signed, sent := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer ")
	if !sent {
		return false
	}
	sender, err := c.Signer.Verify(signed)
	return err == nil && sender.ID == token.OperatorUserID
}

func (c *Console) recognisePeer(v *Visit) bool {
	if v.r.Header.Get(scopeHeader) == "" || !c.isFromPeer(v.r) {
		return false
	}
	v.forwarded, v.Scope, v.Proof = true, token.Scope(v.r.Header.Get(scopeHeader)), v.r.Header.Get(proofHeader)
	v.Actor, _ = url.QueryUnescape(v.r.Header.Get(actorHeader)) // one that is garbled is none
	member, _ := url.ParseQuery(v.r.Header.Get(staffHeader))    // likewise
	v.Member = Member{ID: member.Get("id"), Actor: v.Actor, Name: member.Get("name")}
	return true
}

func (c *Console) askPeer(v *Visit, peer string, p Part) (template.HTML, error) {
	header, err := c.credentials(v)
	if err != nil {
		return "", err
	}
	header.Set(partHeader, p.name)
	reply, err := c.Peers.Get(v.Context(), peer+v.r.URL.RequestURI(), header)
	if err == nil && reply.Header.Get(partHeader) == p.name {
		if strings.HasPrefix(reply.Header.Get("Content-Type"), "text/html") {
			if title, _ := url.QueryUnescape(reply.Header.Get(titleHeader)); title != "" { // a garbled one is none
				v.Titled(title)
			}
			v.status = max(v.status, reply.Status)
			return template.HTML(reply.Body), nil // the peer's templates have escaped it
		}
		if refused := new(Refusal); json.Unmarshal(reply.Body, refused) == nil && refused.Code != errNotRunning.Code {
			return "", refused
		}
	}
	if err == nil {
		err = peerIsAStranger(reply.Status)
	}
	c.servicePeers.Delete(p.service)
	return "", peerUnavailable(peer, err)
}

func (c *Console) answerPeer(v *Visit, parts []Part) error {
	name := v.r.Header.Get(partHeader)
	v.w.Header().Set(partHeader, name)
	i := slices.IndexFunc(parts, func(p Part) bool { return p.name == name })
	if i < 0 {
		return errNoPage
	}
	content, err := c.renderPart(v, parts[i])
	if err == nil {
		v.w.Header().Set(titleHeader, url.QueryEscape(v.document.Title))
		v.write(v.status, content)
	}
	return err
}
