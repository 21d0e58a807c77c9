package product_test

import (
	"bytes"
	"fmt"
	"image/jpeg"
	"mime/multipart"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/platform/picture/picturetest"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

func (s shelf) upload(id string, file []byte, headers ...string) webtest.Answer {
	return s.Call(s.owner, "POST", "/products/"+id+"/pictures", string(file), headers...)
}

func (s shelf) addPicture(id string) product.Picture {
	s.T.Helper()
	return webtest.Decode[product.Picture](s.upload(id, picturetest.Photo(s.T, 16, 8, 1)), http.StatusCreated)
}

func (s shelf) visit(path string) webtest.Answer { return s.Admin.With("").Do("GET "+path, "") }

func TestPictures(t *testing.T) {
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		s := newShelf(t, url)
		s.run(t, "are served in three sizes", picturesAreServed)
		s.run(t, "are ordered and deleted", picturesAreOrderedAndDeleted)
		s.run(t, "are lent within a group", picturesAreLent)
	})
}

func picturesAreServed(t *testing.T, s shelf) {
	coat := s.AddProduct(s.storeID, 1000, 1)
	added := webtest.Decode[product.Picture](s.upload(coat, picturetest.Photo(t, 2000, 50, 6)), http.StatusCreated)
	assert.Equal(t, []product.Picture{added}, s.Product(coat).Pictures)
	for height, file := range map[int]product.PictureFile{400: added.Small, 800: added.Medium, 1600: added.Large} {
		answer := s.visit(file.URL)
		require.Equal(t, http.StatusOK, answer.Code)
		for name, value := range map[string]string{
			"Content-Type": "image/jpeg", "Cache-Control": "public, max-age=31536000, immutable",
			"X-Content-Type-Options": "nosniff", "Content-Security-Policy": "default-src 'none'; sandbox",
		} {
			assert.Equal(t, value, answer.Header().Get(name))
		}
		assert.NotContains(t, answer.Body.String(), picturetest.Secret)
		served, err := jpeg.DecodeConfig(answer.Body)
		require.NoError(t, err)
		assert.Equal(t, []int{height / 40, height, height / 40, height}, []int{served.Width, served.Height, file.Width, file.Height})
	}

	s.Admin.Do("PATCH /api/v1/products/"+coat, `{"suspended": true}`)
	s.visit(added.Small.URL).Refused(http.StatusNotFound, "PICTURE_NOT_FOUND")
	assert.Equal(t, "no-store", s.Admin.As(s.owner).Do("GET "+added.Small.URL, "").Header().Get("Cache-Control"))
}

func picturesAreOrderedAndDeleted(t *testing.T, s shelf) {
	coat, hat := s.AddProduct(s.storeID, 1000, 1), s.AddProduct(s.storeID, 1000, 1)
	first, second, other := s.addPicture(coat), s.addPicture(coat), s.addPicture(hat)
	path := "/products/" + coat + "/pictures"
	reorder := func(a, b product.Picture) webtest.Answer {
		return s.Call(s.owner, "PATCH", path, fmt.Sprintf(`{"pictureIds": [%q, %q]}`, a.ID, b.ID))
	}
	reorder(first, first).Refused(http.StatusBadRequest, "VALIDATION_FAILED")
	reorder(first, other).Refused(http.StatusBadRequest, "VALIDATION_FAILED")
	assert.Equal(t, []product.Picture{second, first}, webtest.Decode[product.Product](reorder(second, first), http.StatusOK).Pictures)

	s.Call(s.owner, "DELETE", path+"/"+other.ID, "").Refused(http.StatusNotFound, "PICTURE_NOT_FOUND")
	s.Call(shoptest.Customer(), "DELETE", path+"/"+second.ID, "").Refused(http.StatusForbidden, "FORBIDDEN")
	assert.Equal(t, http.StatusNoContent, s.Call(s.owner, "DELETE", path+"/"+second.ID, "").Code)
	assert.Zero(t, dbtest.Count(t, s.DB, "product_picture_files WHERE picture_id = ?", second.ID))
	third := s.addPicture(coat)
	assert.Equal(t, []product.Picture{first, third}, s.Product(coat).Pictures)
}

func picturesAreLent(t *testing.T, s shelf) {
	knit := func(size, colour, status string) string {
		return s.add(fmt.Sprintf(`"name": "니트", "price": 1000, "stock": 1, "group": "니트", "status": %q,
			"options": {"사이즈": %q, "색상": %q}`, status, size, colour))
	}
	bare, draft := knit("L", "남색", "SELLING"), knit("S", "남색", "DRAFT")
	s.addPicture(draft)
	assert.Empty(t, s.Product(bare).Pictures)
	grey := s.addPicture(knit("L", "회색", "SELLING"))
	assert.Equal(t, []product.Picture{grey}, s.Product(bare).Pictures)
	navy := s.addPicture(knit("M", "남색", "SELLING"))
	assert.Equal(t, []product.Picture{navy}, s.Product(bare).Pictures)
	assert.Equal(t, &navy, s.catalogue("").Content[0].Picture)

	s.storeID, s.owner = s.AnnounceStore()
	assert.Empty(t, s.Product(knit("L", "남색", "SELLING")).Pictures, "another store's group of that name")
}

func TestUploadsOfPictures(t *testing.T) {
	s := newShelf(t, shoptest.Databases.NewURL(t, db.SQLite))
	s.storeID, s.owner = s.AnnounceStore()
	coat := s.AddProduct(s.storeID, 1000, 1)
	s.Call(shoptest.Customer(), "POST", "/products/"+coat+"/pictures", "").Refused(http.StatusForbidden, "FORBIDDEN")
	s.upload(coat, nil).Refused(http.StatusBadRequest, "VALIDATION_FAILED")
	s.upload(coat, []byte("<svg/>"), "Content-Type", "image/png").Refused(http.StatusBadRequest, "UNSUPPORTED_PICTURE")

	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	part, err := form.CreateFormFile("file", "coat.jpg")
	require.NoError(t, err)
	_, err = part.Write(picturetest.GIF(t, 1))
	require.NoError(t, err)
	require.NoError(t, form.Close())
	for range 10 {
		require.Equal(t, http.StatusCreated, s.upload(coat, body.Bytes(), "Content-Type", form.FormDataContentType()).Code)
	}
	s.upload(coat, picturetest.GIF(t, 1)).Refused(http.StatusConflict, "TOO_MANY_PICTURES")
}
