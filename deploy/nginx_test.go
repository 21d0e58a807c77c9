package deploy

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

// mapped returns what one of nginx's maps gives for a path.
func mapped(conf, variable, path string) string {
	_, block, _ := strings.Cut(conf, variable+" {")
	block, _, _ = strings.Cut(block, "\n}")
	for _, line := range regexp.MustCompile(`~(\S+) +(\w+);`).FindAllStringSubmatch(block, -1) {
		if regexp.MustCompile(line[1]).MatchString(path) {
			return line[2]
		}
	}
	return ""
}

func TestTheProxySendsEachPublicRouteToItsService(t *testing.T) {
	conf := files(t, "nginx.conf")["nginx.conf"]
	for _, role := range shoptest.Roles() {
		w := shoptest.New(t, shoptest.Databases.NewURL(t, db.SQLite), shoptest.OnlyRoles(role), func(c *shoptest.Config) {
			const unused = "http://127.0.0.1:1"
			c.Shop.UserURL, c.Shop.StoreURL, c.Shop.ProductURL, c.Shop.OrderURL = unused, unused, unused, unused
		})
		paths := webtest.Get[struct{ Paths map[string]struct{} }](w.Admin, "/openapi.json").Paths
		require.NotEmpty(t, paths)
		for path := range paths {
			want := role
			if !strings.HasPrefix(path, "/api/v1/") || regexp.MustCompile(`^/api/v1/(ops|internal)/`).MatchString(path) {
				want = ""
			}
			assert.Equal(t, want, mapped(conf, "$pabal_service", path), path)
			assert.Equal(t, want != "", mapped(conf, "$pabal_written_plainly", path) == "1", path)
		}
	}
}
