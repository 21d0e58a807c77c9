package console

import (
	"encoding/json"
	"html/template"
	"net/http"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// A console tells a peer who its visitor is. The peer believes that only beside a token signed with their auth_secret.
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
		"Authorization": {"Bearer " + signed}, scopeHeader: {string(v.Scope)}, proofHeader: {v.Proof}, "Accept-Language": {string(v.Code)},
		actorHeader: {url.QueryEscape(v.Actor)},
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
		err = apperr.Say("PEER_IS_A_STRANGER", "it answered %d; check that it has the same auth_secret and release", reply.Status)
	}
	c.holders.Delete(p.service)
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
		v.w.Header().Set(titleHeader, url.QueryEscape(*v.title))
		v.write(v.status, content)
	}
	return err
}

// whereHeld runs an action or a download here, or streams it to and from the peer that holds its service.
func (c *Console) whereHeld(service string, do Action) Action {
	return func(v *Visit) error {
		peer, err := c.holderOf(v, service)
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
			c.holders.Delete(service)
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
