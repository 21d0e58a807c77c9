package picture_test

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/jpeg"
	"io"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/picture"
	"github.com/pabal-dev/pabal/internal/platform/picture/picturetest"
)

func resize(t testing.TB, file []byte, sides ...int) ([]picture.Resized, error) {
	return picture.NewResizer().Resize(t.Context(), io.NewSectionReader(bytes.NewReader(file), 0, int64(len(file))), sides...)
}

func shown(t *testing.T, file []byte) image.Image {
	t.Helper()
	resized, err := resize(t, file, 40)
	require.NoError(t, err)
	assert.NotContains(t, string(resized[0].JPEG), picturetest.Secret)
	m, err := jpeg.Decode(bytes.NewReader(resized[0].JPEG))
	require.NoError(t, err)
	assert.Equal(t, image.Pt(resized[0].Width, resized[0].Height), m.Bounds().Size())
	return m
}

func lightness(m image.Image, at image.Point) uint8 {
	return color.GrayModel.Convert(m.At(at.X, at.Y)).(color.Gray).Y
}

func TestAPhotoIsTurnedUpright(t *testing.T) {
	wide, tall := image.Pt(40, 20), image.Pt(20, 40)
	for orientation, want := range map[byte]struct{ size, whiteCorner image.Point }{
		0: {wide, image.Pt(0, 0)}, 1: {wide, image.Pt(0, 0)}, 2: {wide, image.Pt(39, 0)}, 3: {wide, image.Pt(39, 19)},
		4: {wide, image.Pt(0, 19)}, 5: {tall, image.Pt(0, 0)}, 6: {tall, image.Pt(19, 0)}, 7: {tall, image.Pt(19, 39)},
		8: {tall, image.Pt(0, 39)}, 9: {wide, image.Pt(0, 0)},
	} {
		m := shown(t, picturetest.Photo(t, 80, 40, orientation))
		assert.Equal(t, want.size, m.Bounds().Size(), "orientation %d", orientation)
		assert.Greater(t, lightness(m, want.whiteCorner), uint8(240), "orientation %d", orientation)
	}
}

func TestEachFormatIsRead(t *testing.T) {
	for name, c := range map[string]struct {
		file      []byte
		size      image.Point
		lightness uint8
	}{
		"progressive JPEG": {picturetest.GreyJPEG(100, 50, 10), image.Pt(40, 20), 128},
		"JPEG and a video": {append(picturetest.GreyJPEG(30, 20, 1), bytes.Repeat([]byte("\xff\xda\x00\x02"), 99)...), image.Pt(30, 20), 128},
		"transparent PNG":  {picturetest.ClearPNG(t, 80, 80, 8, 80), image.Pt(40, 40), 255},
		"16-bit PNG":       {picturetest.ClearPNG(t, 1, 900, 16, 900), image.Pt(1, 40), 255},
		"GIF":              {picturetest.GIF(t, 1), image.Pt(8, 4), 0},
		"WebP":             {picturetest.WebP(60, 30), image.Pt(40, 20), 0},
	} {
		t.Run(name, func(t *testing.T) {
			m := shown(t, c.file)
			assert.Equal(t, c.size, m.Bounds().Size())
			assert.InDelta(t, c.lightness, lightness(m, image.Point{}), 2)
		})
	}
}

func TestWhatIsRefused(t *testing.T) {
	photo := picturetest.Photo(t, 80, 40, 1)
	for name, c := range map[string]struct {
		file []byte
		why  string
	}{
		"nothing":             {nil, "NOT_A_PICTURE"},
		"HTML":                {[]byte("<!doctype html><script>alert(1)</script>"), "NOT_A_PICTURE"},
		"SVG":                 {[]byte(`<svg xmlns="http://www.w3.org/2000/svg"/>`), "NOT_A_PICTURE"},
		"HTML behind GIF89a":  {[]byte("GIF89a\x01\x00\x01\x00<script>alert(1)</script>"), "PICTURE_DAMAGED"},
		"HEIC":                {[]byte("\x00\x00\x00\x18ftypheic\x00\x00\x00\x00mif1heic"), "PICTURE_IS_HEIC"},
		"half a JPEG":         {photo[:len(photo)-20], "PICTURE_DAMAGED"},
		"half a PNG":          {picturetest.ClearPNG(t, 80, 80, 8, 40), "PICTURE_DAMAGED"},
		"many frames":         {picturetest.GIF(t, 500), "PICTURE_ANIMATED"},
		"many scans":          {picturetest.GreyJPEG(64, 64, 33), "TOO_MANY_SCANS"},
		"a large JPEG":        {picturetest.GreyJPEG(9000, 8000, 1), "TOO_MANY_PIXELS"},
		"a large progressive": {picturetest.GreyJPEG(6000, 5000, 2), "TOO_MANY_PIXELS"},
		"a large PNG":         {picturetest.ClearPNG(t, 8000, 8000, 8, 1), "TOO_MANY_PIXELS"},
		"a large 16-bit PNG":  {picturetest.ClearPNG(t, 6000, 5000, 16, 1), "TOO_MANY_PIXELS"},
		"a long PNG":          {picturetest.ClearPNG(t, 1, 30_001, 8, 1), "TOO_MANY_PIXELS"},
		"a large WebP":        {picturetest.WebP(16384, 16384), "TOO_MANY_PIXELS"},
	} {
		_, err := resize(t, c.file, 40)
		refusal, refused := errors.AsType[*apperr.Error](err)
		require.True(t, refused, "%s: %v", name, err)
		assert.Equal(t, c.why, refusal.Says.Code, name)
	}
}

func FuzzResize(f *testing.F) {
	for _, file := range [][]byte{
		picturetest.Photo(f, 16, 8, 6), picturetest.GreyJPEG(16, 16, 3), picturetest.ClearPNG(f, 4, 4, 16, 4),
		picturetest.GIF(f, 1), picturetest.WebP(9, 9),
	} {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		resized, err := resize(t, file, 6, 3)
		if err != nil {
			require.True(t, apperr.Is(err, apperr.Invalid) || apperr.Is(err, apperr.TooLarge), err)
			return
		}
		assert.Equal(t, resized[0].Within(3), resized[1].Size)
	})
}
