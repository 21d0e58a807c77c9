package web

import "net/http"

// Mount adds a handler that is no part of the API: it checks access and reads bodies by itself.
// Its requests are bounded, traced, logged and measured like the others.
func (a *API) Mount(pattern string, handler func(http.ResponseWriter, *http.Request)) {
	a.mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		if err := checkURL(r.URL); err != nil {
			a.writeProblem(w, r, err)
			return
		}
		if r.ContentLength != 0 {
			r.Body = &mountedBody{ReadCloser: r.Body, exchange: exchangeOf(r.Context())}
		}
		handler(w, r)
	})
}
