// Package still draws still lifes of the demo's goods, so that the binary carries no pictures.
package still

import (
	"bytes"
	"image"
	"image/draw"
	"image/jpeg"
)

const (
	side = 800 // pixels
	// ground is the height, in a drawing's units, at which things stand.
	ground = 78

	paper Colour = 0xfaf6ec
	wood  Colour = 0xb98f62
)

// Thing draws one kind of goods in a colour.
type Thing func(canvas, Colour)

// View is a way to show a thing.
type View int

// The views, in the order in which a product shows them.
const (
	Whole View = iota
	Close
	Pair
)

// JPEG draws a thing before a pale wall of its own colour.
func JPEG(thing Thing, colour Colour, view View) ([]byte, error) {
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	// at puts the middle of the drawing at a place, given in hundredths of the picture.
	at := func(x, y, zoom float64) canvas {
		return canvas{picture, zoom * side / 100, point{(x - 50*zoom) * side / 100, (y - 50*zoom) * side / 100}}
	}
	wall := colour.mix(0xf3eee6, 0.86-0.07*float64(view))
	for y := range side {
		tone := wall.lighter(0.35 * (1 - float64(y)/side))
		if y > side*68/100 && view != Close {
			tone = wall.darker(0.045)
		}
		draw.Draw(picture, image.Rect(0, y, side, y+1), image.NewUniform(tone.rgba()), image.Point{}, draw.Src)
	}
	switch view {
	case Whole:
		thing(at(50, 50, 1.05), colour)
	case Close:
		thing(at(50, 51, 1.45), colour)
	case Pair:
		thing(at(68, 55, 0.66), colour)
		thing(at(35, 59, 0.8), colour)
	}
	var file bytes.Buffer
	err := jpeg.Encode(&file, picture, &jpeg.Options{Quality: 92})
	return file.Bytes(), err
}

// label is a paper label with a leaf and two lines of print.
func (c canvas) label(ink Colour, top float64) {
	c.solid(paper, box(39, top, 61, top+22, 1))
	c.flat(ink, rounded(4, 46, top+11, 46.5, top+4, 54.5, top+3, 54, top+10.5))
	c.flat(ink.darker(0.4), box(43.5, top+14, 56.5, top+15.2, 0.6))
	c.flat(ink.lighter(0.4), box(46, top+17, 54, top+17.8, 0.4))
}

// ribs are the upright lines of knitting.
func (c canvas) ribs(colour Colour, left, top, right, bottom float64) {
	for x := left; x <= right; x += 2 {
		c.flat(colour, box(x-0.25, top, x+0.25, bottom, 0.25))
	}
}
