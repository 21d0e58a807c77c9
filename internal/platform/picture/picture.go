// Package picture turns an uploaded image into JPEGs that are safe to show, within bounds of memory and time.
package picture

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"io"
	"runtime"

	"github.com/bep/imagemeta"
	"github.com/disintegration/imaging"
)

const (
	// MaxFileBytes leaves room for a phone's photo of 50 megapixels.
	MaxFileBytes = 30 << 20
	jpegQuality  = 85
	// After a decoding that took more than this, its memory is collected at once. The collector would otherwise let
	// the next one's pile on top of it.
	collectAboveBytes = 16 << 20
)

// Size is a picture's width and height in pixels.
type Size struct{ Width, Height int }

// Within returns the size scaled down, if need be, so that neither side is over side.
func (s Size) Within(side int) Size {
	longest := max(s.Width, s.Height)
	if longest <= side {
		return s
	}
	scale := func(length int) int { return max(1, (length*side+longest/2)/longest) }
	return Size{scale(s.Width), scale(s.Height)}
}

// Resized is a picture at one size.
type Resized struct {
	Size
	JPEG []byte
}

// Resizer works on one picture at a time, which bounds the memory of any number of callers.
type Resizer struct{ turn chan struct{} }

// NewResizer returns a Resizer. A process needs only one.
func NewResizer() *Resizer { return &Resizer{turn: make(chan struct{}, 1)} }

// Resize returns a picture upright, on white and without metadata, once for each of sides, which must be descending.
// Each later one has the size of the first, Within its side. A file that is no acceptable picture gets an *apperr.Error,
// and one whose header shows that does not wait for its turn.
func (r *Resizer) Resize(ctx context.Context, file *io.SectionReader, sides ...int) ([]Resized, error) {
	found, err := inspect(file)
	if err != nil {
		return nil, err
	}
	select {
	case r.turn <- struct{}{}:
		defer func() { <-r.turn }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if found.memory > collectAboveBytes {
		defer runtime.GC()
	}
	decoded, err := found.decode(fromStart(file))
	if err != nil || decoded.Bounds().Empty() {
		return nil, errDamaged(found.name)
	}
	// Scaling comes first, so that the other steps copy a small picture.
	largest := onWhite(upright(scaled(decoded, sides[0]), orientationOf(file, found.metadata)))
	all := make([]Resized, len(sides))
	for i, side := range sides {
		var encoded bytes.Buffer
		one := scaled(largest, side)
		if err := jpeg.Encode(&encoded, one, &jpeg.Options{Quality: jpegQuality}); err != nil {
			return nil, err
		}
		all[i] = Resized{sizeOf(one), encoded.Bytes()}
	}
	return all, nil
}

func fromStart(file *io.SectionReader) *io.SectionReader {
	return io.NewSectionReader(file, 0, file.Size())
}

func sizeOf(m image.Image) Size { return Size{m.Bounds().Dx(), m.Bounds().Dy()} }

func scaled(m image.Image, side int) image.Image {
	size := sizeOf(m).Within(side)
	if size == sizeOf(m) {
		return m
	}
	return imaging.Resize(m, size.Width, size.Height, imaging.CatmullRom)
}

func onWhite(m image.Image) image.Image {
	flat := image.NewRGBA(image.Rectangle{Max: m.Bounds().Size()})
	draw.Draw(flat, flat.Rect, image.NewUniform(color.White), image.Point{}, draw.Src)
	draw.Draw(flat, flat.Rect, m, m.Bounds().Min, draw.Over)
	return flat
}

// orientationOf returns EXIF's number for how the camera was held, or 0.
func orientationOf(file *io.SectionReader, format imagemeta.ImageFormat) (orientation uint16) {
	// Damaged metadata is no reason to refuse a picture that decodes.
	_, _ = imagemeta.Decode(imagemeta.Options{
		R: fromStart(file), ImageFormat: format, Sources: imagemeta.EXIF,
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool { return tag.Tag == "Orientation" && tag.Namespace == "IFD0" },
		HandleTag: func(tag imagemeta.TagInfo) error {
			orientation, _ = tag.Value.(uint16)
			return imagemeta.ErrStopWalking
		},
	})
	return orientation
}

func upright(m image.Image, orientation uint16) image.Image {
	turn, needed := map[uint16]func(image.Image) *image.NRGBA{
		2: imaging.FlipH, 3: imaging.Rotate180, 4: imaging.FlipV,
		5: imaging.Transpose, 6: imaging.Rotate270, 7: imaging.Transverse, 8: imaging.Rotate90,
	}[orientation]
	if !needed {
		return m
	}
	return turn(m)
}
