package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/platform/picture"
	"github.com/pabal-dev/pabal/internal/platform/picture/picturetest"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/store"
	"github.com/pabal-dev/pabal/internal/shop/user"
)

// photographer is a seller with one product.
type photographer struct {
	server
	productID string
}

func (s server) newPhotographer(login string) photographer {
	owner := s.signUp(login)
	must[user.Account](s, s.send(http.MethodPatch, shopAPI+"/users/"+owner.UserID, `{"role": "OWNER"}`), http.StatusOK)
	seller := s.as(owner.AccessToken)
	storeID := must[store.Store](s, seller.createStore(), http.StatusCreated).ID
	return photographer{seller, must[product.Product](s, seller.addProduct(storeID), http.StatusCreated).ID}
}

func (p photographer) upload(file string) reply {
	return p.post("/products/"+p.productID+"/pictures", file)
}

func TestLimitsOfPictures(t *testing.T) {
	s := onSQLite(t).serveCapped()
	sellers := make([]photographer, 8)
	for i := range sellers {
		sellers[i] = s.newPhotographer(fmt.Sprint("seller", i))
	}
	for words, file := range map[string][]byte{
		"30000 by 30000 pixels": picturetest.ClearPNG(t, 30_000, 30_000, 8, 10),
		"limit for this kind":   picturetest.ClearPNG(t, 7000, 7000, 16, 10),
		"32 scans":              picturetest.GreyJPEG(4000, 3000, 200),
	} {
		refusedWith(t, sellers[0].upload(string(file)), http.StatusRequestEntityTooLarge, words)
	}
	refusedWith(t, sellers[0].upload(string(picturetest.GIF(t, 2000))), http.StatusBadRequest, "animated")
	refusedWith(t, sellers[0].upload("<html><script>alert(1)</script>"), http.StatusBadRequest, "not a JPEG")
	refusedWith(t, sellers[0].upload(strings.Repeat("x", picture.MaxFileBytes+1)), http.StatusRequestEntityTooLarge, "30 MiB")

	// Held in memory together, these would be over the cap: by their files alone, and by their pixels alone.
	padded := func(file []byte) string { return string(file) + strings.Repeat("\x00", picture.MaxFileBytes-len(file)) }
	files := []string{padded(picturetest.GreyJPEG(64, 64, 1))}
	if buildSetting("-race") != "true" { // which has no cap, and takes a minute for each
		files = append(files,
			padded(picturetest.GreyJPEG(8160, 6120, 1)), padded(picturetest.GreyJPEG(6000, 4300, 10)),
			padded(picturetest.ClearPNG(t, 5400, 5400, 16, 5400)), padded(picturetest.ClearPNG(t, 7600, 7600, 8, 7600)),
			padded(picturetest.WebP(5100, 5100)))
	}
	replies := allAtOnce(2*len(sellers), func(nth int) reply {
		if nth < len(files) || *fullLimits {
			return sellers[nth/2].upload(files[nth%len(files)])
		}
		return sellers[nth/2].upload(files[0])
	})
	assert.Len(t, replies[http.StatusCreated], 2*len(sellers), "%v", replies)
}
