package product

import (
	"context"
	"io"
	"net/http"

	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/picture"
)

type reorderRequest struct {
	ID   string `path:"productId"`
	Body struct {
		PictureIDs []string `json:"pictureIds" nullable:"false" maxItems:"10" doc:"All of its own pictures, the main one first."`
	}
}

type picturePath struct {
	ProductID string `path:"productId"`
	PictureID string `path:"pictureId"`
}

type pictureQuery struct {
	ID   string      `path:"pictureId"`
	Size PictureSize `query:"size" enum:"small,medium,large" default:"large"`
}

func (s *Service) addPictureRoutes(api *web.API, routes web.Group) {
	upload := routes.Post("/{productId}/pictures", "addProductPicture", "Add a JPEG, PNG, GIF or WebP picture", http.StatusCreated)
	web.Handle(api, upload.WithUpload(), func(ctx context.Context, in *productPath) (added Picture, _ error) {
		if err := s.CheckMayAddPicture(ctx, web.UserOf(ctx), in.ID); err != nil {
			return added, err
		}
		err := api.SpoolUpload(ctx, picture.MaxFileBytes, func(ctx context.Context, file *io.SectionReader) (err error) {
			added, err = s.AddPicture(ctx, web.UserOf(ctx), in.ID, file)
			return err
		})
		return added, err
	})
	web.Handle(api, routes.Patch("/{productId}/pictures", "reorderProductPictures", "Put a product's pictures in order"),
		func(ctx context.Context, in *reorderRequest) (Product, error) {
			return s.ReorderPictures(ctx, web.UserOf(ctx), in.ID, in.Body.PictureIDs)
		})
	web.HandleEmpty(api, routes.Delete("/{productId}/pictures/{pictureId}", "deleteProductPicture", "Delete a picture"),
		func(ctx context.Context, in *picturePath) error {
			return s.DeletePicture(ctx, web.UserOf(ctx), in.ProductID, in.PictureID)
		})

	public := web.Group{Prefix: picturesPath, Tag: routes.Tag, Access: web.Visitors()}
	// Sites that show a picture add parameters of their own.
	show := public.Get("/{pictureId}", "getProductPicture", "Show a picture, as a JPEG").WithAnyQuery()
	web.HandleImage(api, show, func(ctx context.Context, in *pictureQuery) (web.Image, error) {
		file, err := s.findPictureFile(ctx, web.UserOf(ctx), in.ID, in.Size)
		return web.Image{JPEG: file.jpeg, Private: file.suspended}, err
	})
}
