package web

import (
	"context"

	"github.com/danielgtaylor/huma/v2"
)

// Image is a picture that never changes at its address.
type Image struct {
	JPEG []byte
	// Private keeps it out of every cache, for a picture that only this caller may see.
	Private bool
}

type imageReply struct {
	ContentType  string `header:"Content-Type"`
	Length       int    `header:"Content-Length"`
	CacheControl string `header:"Cache-Control"`
	Policy       string `header:"Content-Security-Policy"`
	Body         []byte
}

// HandleImage adds a GET route that answers with a picture which came from a user, and so may run nothing.
func HandleImage[In any](a *API, route Route, handler func(context.Context, *In) (Image, error)) {
	const mediaType = "image/jpeg"
	HandleWhole(a, route, func(ctx context.Context, in *In) (*imageReply, error) {
		image, err := handler(ctx, in)
		caching := "public, max-age=31536000, immutable"
		if image.Private {
			caching = "no-store"
		}
		return &imageReply{mediaType, len(image.JPEG), caching, "default-src 'none'; sandbox", image.JPEG}, err
	})
	file := &huma.MediaType{Schema: &huma.Schema{Type: huma.TypeString, Format: "binary"}}
	a.huma.OpenAPI().Paths[route.Path].Get.Responses["200"] = &huma.Response{
		Description: "OK", Content: map[string]*huma.MediaType{mediaType: file},
	}
}
