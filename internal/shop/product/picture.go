package product

import (
	"slices"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/picture"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

const (
	maxPictures  = 10
	picturesPath = "/api/v1/pictures"

	// The longest side of each size. Stored pictures are described by them, so they cannot change.
	largeSide, mediumSide, smallSide = 1600, 800, 400
)

// PictureSize names one of the sizes in which every picture is kept.
type PictureSize string

// The sizes of a picture.
const (
	Large  PictureSize = "large"
	Medium PictureSize = "medium"
	Small  PictureSize = "small"
)

// Picture is one picture of a product.
type Picture struct {
	ID        string      `json:"pictureId"`
	ProductID string      `json:"productId" doc:"Whose it is. A product without pictures shows those of another in its group."`
	Small     PictureFile `json:"small" doc:"At most 400 pixels a side."`
	Medium    PictureFile `json:"medium" doc:"At most 800 pixels a side."`
	Large     PictureFile `json:"large" doc:"At most 1,600 pixels a side."`
}

// PictureFile is a picture at one size.
type PictureFile struct {
	URL    string `json:"url" doc:"A path on this server."`
	Width  int    `json:"width"`
	Height int    `json:"height"`
}

type storedPicture struct {
	id, productID string
	place         int
	size          picture.Size
}

func (p storedPicture) view() Picture {
	file := func(name PictureSize, side int) PictureFile {
		size := p.size.Within(side)
		return PictureFile{URL: picturesPath + "/" + p.id + "?size=" + string(name), Width: size.Width, Height: size.Height}
	}
	return Picture{p.id, p.productID, file(Small, smallSide), file(Medium, mediumSide), file(Large, largeSide)}
}

// lenderAmong returns the id of the product whose pictures p shows while it has none, or "". That is the one of its
// group with the most options in common, so that a size shows its own colour, and of those the first.
func (p Product) lenderAmong(pictured []Product) (id string) {
	most := -1
	for _, other := range pictured {
		unpublished := other.Status == event.Drafted && p.Status != event.Drafted
		if other.groupKey() != p.groupKey() || other.Suspended || unpublished {
			continue
		}
		if shared := p.Options.likeness(other.Options); shared > most {
			id, most = other.ID, shared
		}
	}
	return id
}

// likeness counts the options in common. A colour counts for more than all others, since it is what a picture shows.
func (v Variant) likeness(other Variant) (score int) {
	for _, option := range v {
		switch {
		case !slices.Contains(other, option):
		case slices.Contains([]string{"색상", "색", "색깔", "컬러", "color", "colour"}, squeeze(option.Name)):
			score += maxOptions
		default:
			score++
		}
	}
	return score
}

func errNoPicture() error {
	return apperr.New(apperr.NotFound, "PICTURE_NOT_FOUND", "there is no such picture")
}

func checkRoomForPicture(has []storedPicture) error {
	if len(has) >= maxPictures {
		return apperr.New(apperr.Conflict, "TOO_MANY_PICTURES",
			"the product has %d pictures, which is the limit; delete one first", maxPictures)
	}
	return nil
}
