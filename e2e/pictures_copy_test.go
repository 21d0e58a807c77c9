package e2e

import (
	"net/http"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/platform/picture/picturetest"
	"github.com/pabal-dev/pabal/internal/shop/product"
)

func TestAPictureSurvivesABackupAndACopy(t *testing.T) {
	dbtest.EachOf(t, dbtest.Servers(), func(t *testing.T, targetURL string) {
		w := newWorld(t, dbtest.NewURL(t, db.SQLite))
		s := w.serve()
		path := "/products/" + s.openStall(1).products[0] + "/pictures"
		url := must[product.Picture](s, s.post(path, string(picturetest.Photo(t, 600, 400, 6))), http.StatusCreated).Large.URL
		want := s.get(url)
		assert.Equal(t, http.StatusOK, want.status)
		backup := filepath.Join(w.folder, "backup.db")
		w.run("db", "backup", backup)
		s.stop()

		w.with("PABAL_DATABASE_URL", "sqlite:"+backup).run("db", "copy", targetURL)
		assert.Equal(t, want, w.with("PABAL_DATABASE_URL", targetURL).serve().get(url))
	})
}
