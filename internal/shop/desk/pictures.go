package desk

import (
	"cmp"
	"errors"
	"slices"

	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/picture"
	"github.com/pabal-dev/pabal/internal/shop/portal"
	"github.com/pabal-dev/pabal/internal/shop/product"
)

// picturesAtOnce is as many as a product can have.
const picturesAtOnce = 10

func addPictures(site portal.Site) {
	site.Upload(ofStore+"products/{id}/pictures", picturesAtOnce*picture.MaxFileBytes, act(uploadPictures))
	site.Act(ofStore+"products/{id}/pictures/{picture}/move", act(movePicture))
	site.Act(ofStore+"products/{id}/pictures/{picture}/delete", act(func(v visit) error {
		call := portal.Product.At("/products/%s/pictures/%s", v.PathID(), v.Request().PathValue("picture"))
		return v.backToPictures(portal.Delete(v.Visit, call, portal.None{}), v.Say("The picture is deleted."))
	}))
}

func (v visit) backToPictures(err error, notice string) error {
	return v.GoTo(err, href(v.store.ID, "products", v.PathID()), notice)
}

// uploadPictures adds each file that is a picture, and names those that were refused.
func uploadPictures(v visit) error {
	chosen, badForm := v.Files("pictures")
	p, err := v.product()
	if err := cmp.Or(err, badForm); err != nil {
		return err
	}
	var refused []apperr.Field
	for _, file := range chosen {
		_, err := portal.PostFile[portal.None](v.Visit, portal.Product.At("/products/%s/pictures", p.ID), file)
		if err == nil {
			continue
		}
		refusal, ok := errors.AsType[*apperr.Error](err)
		if !ok || refusal.Says == nil {
			return err
		}
		refused = append(refused,
			apperr.InvalidField("pictures", "PICTURE_REFUSED", "%s was not added: %v", file.Filename, refusal.Says).Fields...)
	}
	if len(refused) > 0 {
		outcome := apperr.New(apperr.Invalid, "PICTURES_REFUSED", "pictures added: %d of %d", len(chosen)-len(refused), len(chosen))
		outcome.Fields = refused
		return outcome
	}
	return v.backToPictures(nil, v.Say("Pictures added: %d.", len(chosen)))
}

// movePicture is sent a place and not a direction, so that a double tap moves it once.
func movePicture(v visit) error {
	place, badPlace := v.PostedNumber("place")
	p, err := v.product()
	if err := cmp.Or(err, badPlace); err != nil {
		return err
	}
	moved := v.Request().PathValue("picture")
	others := slices.DeleteFunc(console.Map(p.Pictures, func(p product.Picture) string { return p.ID }),
		func(id string) bool { return id == moved })
	body := struct {
		PictureIDs []string `json:"pictureIds"`
	}{slices.Insert(others, int(min(max(place, 0), int64(len(others)))), moved)}
	_, err = portal.Patch[portal.None](v.Visit, portal.Product.At("/products/%s/pictures", p.ID), body)
	return v.backToPictures(err, v.Say("The order of the pictures is saved."))
}

// placedPicture is a picture with the places that it can move to. Place counts from 1, and the others from 0.
type placedPicture struct {
	product.Picture
	Place, Earlier, Later int
	Last                  bool
}

// OwnPictures leaves out those that the product borrows from its group.
func (p productPage) OwnPictures() (own []placedPicture) {
	for i, shown := range p.Pictures {
		if shown.ProductID == p.ID {
			own = append(own, placedPicture{shown, i + 1, i - 1, i + 1, i == len(p.Pictures)-1})
		}
	}
	return own
}
