package mockserver

import (
	"net/http"
	"strings"

	"golang.org/x/text/encoding"
)

// Charset is how a sandbox turns its text into bytes, and what it says about them.
type Charset struct {
	// Encoding is the one that is really used. Characters that it lacks are sent as HTML escapes.
	Encoding encoding.Encoding
	// Label goes into Content-Type. It may name another encoding, and "" declares none.
	Label string
}

// SetCharset sends every reply in that charset, those of faults too. The zero value turns it off.
func (d *Server[R]) SetCharset(charset Charset) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.charset = charset
}

// InCharset returns a writer that takes UTF-8, in whole characters, and sends it as SetCharset says.
func (d *Server[R]) InCharset(w http.ResponseWriter) http.ResponseWriter {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.charset.Encoding == nil {
		return w
	}
	return &recoder{ResponseWriter: w, charset: d.charset}
}

type recoder struct {
	http.ResponseWriter
	charset Charset
	begun   bool
}

func (r *recoder) WriteHeader(status int) {
	contentType, _, _ := strings.Cut(r.Header().Get("Content-Type"), ";")
	if r.charset.Label != "" {
		contentType += ";charset=" + r.charset.Label
	}
	r.Header().Set("Content-Type", contentType)
	r.Header().Del("Content-Length")
	r.begun = true
	r.ResponseWriter.WriteHeader(status)
}

func (r *recoder) Write(text []byte) (int, error) {
	if !r.begun {
		r.WriteHeader(http.StatusOK)
	}
	encoded, err := encoding.HTMLEscapeUnsupported(r.charset.Encoding.NewEncoder()).Bytes(text)
	if err != nil {
		return 0, err
	}
	_, err = r.ResponseWriter.Write(encoded)
	return len(text), err
}

// Unwrap lets a reply flush.
func (r *recoder) Unwrap() http.ResponseWriter { return r.ResponseWriter }
