// Package picturetest makes pictures for tests, among them some that no camera would.
package picturetest

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

// Secret is in the metadata of every Photo.
const Secret = "37.5665N 126.9780E"

// Photo returns a JPEG with an EXIF orientation. As it is stored, its top left quarter is white and the rest black.
func Photo(t testing.TB, width, height int, orientation byte) []byte {
	m := image.NewGray(image.Rect(0, 0, width, height))
	for y := range height / 2 {
		copy(m.Pix[y*m.Stride:], bytes.Repeat([]byte{0xff}, width/2))
	}
	var file bytes.Buffer
	require.NoError(t, jpeg.Encode(&file, m, nil))
	exif := "Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" + string(orientation) +
		"\x00\x00\x00\x00\x00\x00" + Secret
	return slices.Concat(file.Bytes()[:2], segment(0xe1, []byte(exif)...), file.Bytes()[2:])
}

func segment(marker byte, content ...byte) []byte {
	return append(binary.BigEndian.AppendUint16([]byte{0xff, marker}, uint16(len(content)+2)), content...)
}

// GreyJPEG returns a valid colour JPEG of any size at once, without holding its pixels. Its colours are subsampled as a
// phone's are. With more than one scan it is progressive.
func GreyJPEG(width, height, scans int) []byte {
	frame, lastCoefficient, bitsPerBlock := byte(0xc0), byte(63), 2
	if scans > 1 {
		frame, lastCoefficient, bitsPerBlock = 0xc2, 0, 1
	}
	// Each table has one code, the bit 0, which stands for no difference or for the end of a block.
	table := func(class byte) []byte { return segment(0xc4, append([]byte{class, 1}, make([]byte, 16)...)...) }
	blocks := (width + 15) / 16 * ((height + 15) / 16) * 6
	scan := append(segment(0xda, 3, 1, 0, 2, 0, 3, 0, 0, lastCoefficient, 0), make([]byte, (blocks*bitsPerBlock+7)/8)...)
	return slices.Concat([]byte{0xff, 0xd8}, segment(0xdb, append([]byte{0}, bytes.Repeat([]byte{1}, 64)...)...),
		segment(frame, 8, byte(height>>8), byte(height), byte(width>>8), byte(width), 3, 1, 0x22, 0, 2, 0x11, 0, 3, 0x11, 0),
		table(0x00), table(0x10), bytes.Repeat(scan, scans), []byte{0xff, 0xd9})
}

// ClearPNG returns a transparent PNG with 8 or 16 bits to a channel. It is valid if rows is its height.
func ClearPNG(t testing.TB, width, height, depth, rows int) []byte {
	var pixels bytes.Buffer
	packer, err := zlib.NewWriterLevel(&pixels, zlib.BestSpeed)
	require.NoError(t, err)
	row := make([]byte, 1+width*4*depth/8)
	for range rows {
		_, err := packer.Write(row)
		require.NoError(t, err)
	}
	require.NoError(t, packer.Close())
	chunk := func(kind string, content []byte) []byte {
		whole := slices.Concat(binary.BigEndian.AppendUint32(nil, uint32(len(content))), []byte(kind), content)
		return binary.BigEndian.AppendUint32(whole, crc32.ChecksumIEEE(whole[4:]))
	}
	header := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(width)), uint32(height))
	return slices.Concat([]byte("\x89PNG\r\n\x1a\n"), chunk("IHDR", append(header, byte(depth), 6, 0, 0, 0)),
		chunk("IDAT", pixels.Bytes()), chunk("IEND", nil))
}

// GIF returns a black GIF of 8 by 4 pixels.
func GIF(t testing.TB, frames int) []byte {
	frame := image.NewPaletted(image.Rect(0, 0, 8, 4), color.Palette{color.Black, color.White})
	var file bytes.Buffer
	all := gif.GIF{Image: slices.Repeat([]*image.Paletted{frame}, frames), Delay: make([]int, frames)}
	require.NoError(t, gif.EncodeAll(&file, &all))
	return file.Bytes()
}

// WebP returns a black, lossless WebP. Its size does not depend on that of the picture.
func WebP(width, height int) []byte {
	stream := binary.LittleEndian.AppendUint32([]byte{0x2f}, uint32(width-1)|uint32(height-1)<<14)
	// No transform and no cache; then five codes of one symbol each, so that a pixel takes no bits. Alpha's is 255.
	stream = append(stream, 0x88, 0x88, 0xfe, 0x07, 0x00)
	file := binary.LittleEndian.AppendUint32([]byte("RIFF"), uint32(12+len(stream)))
	return append(binary.LittleEndian.AppendUint32(append(file, "WEBPVP8L"...), uint32(len(stream))), stream...)
}
