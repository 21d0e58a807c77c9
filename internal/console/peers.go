package console

import (
	"encoding/json"
	"html/template"
	"net/http"
	"net/http/httputil"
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
	listsIt := func(s Section) bool { return slices.Contains(s.Readable, service) }
	return v.Admin() || slices.ContainsFunc(c.sections, listsIt)
}

func (c *Console) runsHere(service string) bool {
	return service == here || service == chosenDatabase || slices.Contains(c.Services, service)
}

func peerUnavailable(peer string, cause error) error {
	return apperr.New(apperr.Unavailable, "PEER_UNAVAILABLE", "the peer %s is unavailable: %v", peer, cause)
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
	titleHeader = "Pabal-Title"
	partHeader  = "Pabal-Part"
)

// credentials are all that a peer is told. The visitor's cookies stay here.
func (c *Console) credentials(v *Visit) (http.Header, error) {
	signed, err := c.Peers.Token()
	return http.Header{
		"Authorization": {"Bearer " + signed}, "Accept-Language": {string(v.Code)},
		scopeHeader: {string(v.Scope)}, proofHeader: {v.Proof}, actorHeader: {url.QueryEscape(v.Actor)},
	}, err
}

func (c *Console) recognisePeer(v *Visit) bool {
	signed, sent := strings.CutPrefix(v.r.Header.Get("Authorization"), "Bearer ")
	if !sent || v.r.Header.Get(scopeHeader) == "" {
		return false
	}
	if sender, err := c.Signer.Verify(signed); err != nil || sender.ID != token.OperatorUserID {
		return false
	}
	v.forwarded, v.Scope, v.Proof = true, token.Scope(v.r.Header.Get(scopeHeader)), v.r.Header.Get(proofHeader)
	v.Actor, _ = url.QueryUnescape(v.r.Header.Get(actorHeader)) // one that is garbled is none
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
		err = apperr.Say("PEER_IS_A_STRANGER",
			"it answered %d; check that it has the same auth_secret and release", reply.Status)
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

// hereOrAtPeer runs an action or a download here, or proxies it to the peer that runs its service.
func (c *Console) hereOrAtPeer(service string, do Action) Action {
	return func(v *Visit) error {
		peer, err := c.peerFor(v, service)
		if err != nil {
			return err
		}
		if peer == "" {
			return do(v)
		}
		return c.forward(v, service, peer)
	}
}

func (c *Console) forward(v *Visit, service, peer string) (failure error) {
	target, err := url.Parse(peer)
	if err != nil {
		return err
	}
	header, err := c.credentials(v)
	if err != nil {
		return err
	}
	for _, name := range []string{"Content-Type", "Referer", scriptHeader} {
		header[name] = v.r.Header[name]
	}
	proxy := httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) {
			r.SetURL(target)
			r.Out.Header, r.Out.Close = header, true
		},
		ModifyResponse: func(reply *http.Response) error {
			for name := range v.w.Header() {
				reply.Header.Del(name)
			}
			return nil
		},
		ErrorHandler: func(_ http.ResponseWriter, _ *http.Request, err error) {
			c.servicePeers.Delete(service)
			failure = peerUnavailable(peer, err)
		},
	}
	leave, err := c.Peers.Await(v.Context())
	if err != nil {
		return err
	}
	defer leave()
	proxy.ServeHTTP(v.w, v.r)
	return failure
}
