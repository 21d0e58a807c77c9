package console

import (
	"crypto/sha256"
	"encoding/hex"
	"io/fs"
	"net/http"
	"sync"
)

// assetPath changes with the content, so that a browser may keep an asset for good.
func assetPath(name string) string { return Path + "assets/" + name + "?v=" + assetsVersion() }

var assetsVersion = sync.OnceValue(func() string {
	digest := sha256.New()
	names, _ := fs.Glob(embedded, "assets/*") // what is embedded can be read
	for _, name := range names {
		content, _ := embedded.ReadFile(name)
		digest.Write(content)
	}
	return hex.EncodeToString(digest.Sum(nil)[:6])
})

func (c *Console) addAssets() {
	c.api.Mount("GET "+Path+"assets/{name}", func(w http.ResponseWriter, r *http.Request) {
		protect(w.Header())
		if r.URL.Query().Get("v") == assetsVersion() {
			w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
		}
		http.ServeFileFS(w, r, embedded, "assets/"+r.PathValue("name"))
	})
}
