package console

import (
	"net/http"
	"net/http/httputil"
	"net/url"
)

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
