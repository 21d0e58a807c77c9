package picture

import (
	"bufio"
	"bytes"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"net/http"
	"slices"

	"github.com/bep/imagemeta"
	"golang.org/x/image/webp"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

const (
	maxPixels = 65_000_000
	maxSide   = 30_000
	// maxMemory is what a decoder may allocate for one picture.
	maxMemory = 224 << 20
	// Each scan of a JPEG is a pass over all its pixels, and can take as little as a few bytes. Encoders write about ten.
	maxScans = 32
)

type format struct {
	name         string
	metadata     imagemeta.ImageFormat
	decodeConfig func(io.Reader) (image.Config, error)
	decoder      func(io.Reader) (image.Image, error)
}

func (f format) decode(file io.Reader) (image.Image, error) { return f.decoder(bufio.NewReader(file)) }

// formatOf goes by a file's first bytes, never by its name or its declared type.
func formatOf(start []byte) (format, error) {
	switch http.DetectContentType(start) {
	case "image/jpeg":
		return format{"JPEG", imagemeta.JPEG, jpeg.DecodeConfig, jpeg.Decode}, nil
	case "image/png":
		return format{"PNG", imagemeta.PNG, png.DecodeConfig, png.Decode}, nil
	case "image/gif":
		return format{"GIF", imagemeta.GIF, gif.DecodeConfig, gif.Decode}, nil
	case "image/webp":
		return format{"WebP", imagemeta.WebP, webp.DecodeConfig, webp.Decode}, nil
	}
	isBrand := func(brand string) bool { return bytes.HasPrefix(start[min(4, len(start)):], []byte("ftyp"+brand)) }
	if slices.ContainsFunc([]string{"hei", "hev", "mif1", "msf1", "avif"}, isBrand) {
		return format{}, errUnsupported(apperr.Say("PICTURE_IS_HEIC", "the picture is HEIC or AVIF, which cannot be read; "+
			"save it as JPEG (on an iPhone: Settings, Camera, Formats, Most Compatible)"))
	}
	return format{}, errUnsupported(apperr.Say("NOT_A_PICTURE", "the file is not a JPEG, PNG, GIF or WebP picture"))
}

// inspected is a picture that may be decoded.
type inspected struct {
	format
	// memory is the most that its decoder will allocate.
	memory int64
}

// inspect refuses what would take too much to decode, without decoding it.
func inspect(file *io.SectionReader) (inspected, error) {
	start, err := io.ReadAll(io.LimitReader(fromStart(file), 512))
	if err != nil {
		return inspected{}, err
	}
	f, err := formatOf(start)
	if err != nil {
		return inspected{}, err
	}
	if isAnimated(file, f) {
		return inspected{}, errUnsupported(apperr.Say("PICTURE_ANIMATED", "the picture is animated; send one still frame"))
	}
	config, err := f.decodeConfig(bufio.NewReader(fromStart(file)))
	if err != nil || config.Width < 1 || config.Height < 1 {
		return inspected{}, errDamaged(f.name)
	}
	perPixel, err := bytesPerPixel(file, f, start)
	if err != nil {
		return inspected{}, err
	}
	pixels, limit := int64(config.Width)*int64(config.Height), min(maxPixels, maxMemory/perPixel)
	if max(config.Width, config.Height) > maxSide || pixels > limit {
		return inspected{}, errTooLarge(apperr.Say("TOO_MANY_PIXELS",
			"the picture has %d by %d pixels, and the limit for this kind of %s is %d megapixels and %d a side; scale it down",
			config.Width, config.Height, f.name, limit/1_000_000, maxSide))
	}
	return inspected{f, pixels * perPixel}, nil
}

func isAnimated(file *io.SectionReader, f format) bool {
	if f.metadata == imagemeta.JPEG {
		return false
	}
	// The decoder reports any damage.
	found, _ := imagemeta.Decode(imagemeta.Options{R: fromStart(file), ImageFormat: f.metadata, Sources: imagemeta.CONFIG})
	return found.ImageConfig.FrameCount > 1
}

// bytesPerPixel is the most that a file's decoder allocates for a pixel. The file's header must be valid.
func bytesPerPixel(file *io.SectionReader, f format, start []byte) (int64, error) {
	switch f.metadata {
	case imagemeta.JPEG:
		layout, err := readJPEGLayout(bufio.NewReader(fromStart(file)))
		if layout.scans > maxScans {
			return 0, errTooLarge(apperr.Say("TOO_MANY_SCANS",
				"the JPEG has more than the limit of %d scans; save it again, as a baseline JPEG", maxScans))
		}
		if err != nil {
			return 0, errDamaged(f.name)
		}
		return layout.bytesPerPixel(), nil
	case imagemeta.PNG:
		const depthAt, interlaceAt = 24, 28
		if string(start[12:16]) != "IHDR" {
			return 0, errDamaged(f.name)
		}
		perPixel := int64(4)
		if start[depthAt] == 16 {
			perPixel *= 2
		}
		if start[interlaceAt] != 0 { // each pass is a picture of its own at first
			perPixel *= 2
		}
		return perPixel, nil
	case imagemeta.WebP:
		return 9, nil // a lossless picture, or a lossy one's transparency, is unpacked in two steps
	default:
		return 2, nil // an interlaced GIF is copied once
	}
}

func errUnsupported(why *apperr.Sentence) error {
	return apperr.Because(apperr.Invalid, "UNSUPPORTED_PICTURE", why)
}

func errDamaged(format string) error {
	return errUnsupported(apperr.Say("PICTURE_DAMAGED", "the %s is damaged or cut short; save it again", format))
}

func errTooLarge(why *apperr.Sentence) error {
	return apperr.Because(apperr.TooLarge, "PICTURE_TOO_LARGE", why)
}
