package console

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/hex"
	"io/fs"
	"net/http"
	"path"
	"regexp"
	"time"
)

type asset struct {
	version           string
	plain, compressed []byte
}

func (s *site) loadAssets() map[string]asset {
	assets := map[string]asset{}
	for _, kit := range s.kits {
		if kit.Files == nil {
			continue
		}
		names, _ := fs.Glob(kit.Files, "assets/*") // what is embedded can be read
		for _, name := range names {
			content, _ := fs.ReadFile(kit.Files, name)
			digest := sha256.Sum256(content)
			assets[path.Base(name)] = asset{hex.EncodeToString(digest[:6]), content, gzipped(content)}
		}
	}
	return assets
}

func gzipped(content []byte) []byte {
	var compressed bytes.Buffer
	packer := gzip.NewWriter(&compressed)
	_, _ = packer.Write(content) // a buffer takes any write
	_ = packer.Close()
	return compressed.Bytes()
}

// assetPath changes with the content, so that a browser may keep an asset for good.
func (s *site) assetPath(name string) string {
	return s.path + "assets/" + name + "?v=" + s.assets()[name].version
}

var acceptsGzip = regexp.MustCompile(`\bgzip\s*(,|$|;\s*q=(1|0\.\d*[1-9]))`)

func (s *site) serveAsset(w http.ResponseWriter, r *http.Request) {
	setSecurityHeaders(w.Header())
	found, exists := s.assets()[r.PathValue("name")]
	if !exists {
		http.NotFound(w, r)
		return
	}
	if r.URL.Query().Get("v") == found.version {
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	w.Header().Add("Vary", "Accept-Encoding")
	content := found.plain
	if acceptsGzip.MatchString(r.Header.Get("Accept-Encoding")) && len(found.compressed) < len(content) {
		w.Header().Set("Content-Encoding", "gzip")
		content = found.compressed
	}
	http.ServeContent(w, r, r.PathValue("name"), time.Time{}, bytes.NewReader(content))
}
