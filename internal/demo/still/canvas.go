package still

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/vector"
)

// Colour is written 0xRRGGBB.
type Colour uint32

// mix returns the colour that lies a share of the way from c to other.
func (c Colour) mix(other Colour, share float64) (mixed Colour) {
	for shift := 0; shift < 24; shift += 8 {
		from, to := float64(c>>shift&0xff), float64(other>>shift&0xff)
		mixed |= Colour(math.Round(from+(to-from)*share)) << shift
	}
	return mixed
}

func (c Colour) lighter(share float64) Colour { return c.mix(0xffffff, share) }
func (c Colour) darker(share float64) Colour  { return c.mix(0x1c1814, share) }

func (c Colour) rgba() color.RGBA {
	return color.RGBA{R: uint8(c >> 16 & 0xff), G: uint8(c >> 8 & 0xff), B: uint8(c & 0xff), A: 0xff}
}

// point is a place on a drawing, which is 100 units a side.
type point struct{ x, y float64 }

func (p point) towards(q point, share float64) point {
	return point{p.x + (q.x-p.x)*share, p.y + (q.y-p.y)*share}
}

// shape is a closed outline of straight lines, too short to be seen as such.
type shape []point

func oval(x, y, across, down float64) shape {
	outline := make(shape, 72)
	for i := range outline {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(outline)))
		outline[i] = point{x + across*cos, y + down*sin}
	}
	return outline
}

// ring is an oval band. Its inner edge runs backwards, which leaves a hole.
func ring(x, y, across, down, width float64) shape {
	outer, inner := oval(x, y, across, down), oval(x, y, across-width, width-down)
	return append(append(append(outer, outer[0]), inner...), inner[0])
}

// rounded is a polygon, given as x and y in turn, whose corners are rounded.
func rounded(radius float64, xy ...float64) (outline shape) {
	const steps = 12
	corner := func(i int) point { return point{xy[i%len(xy)], xy[(i+1)%len(xy)]} }
	for i := 0; i < len(xy); i += 2 {
		at := corner(i + 2)
		along := func(to point) point { return at.towards(to, min(radius/math.Hypot(to.x-at.x, to.y-at.y), 0.5)) }
		from, to := along(corner(i)), along(corner(i+4))
		for step := range steps + 1 {
			share := float64(step) / steps
			outline = append(outline, from.towards(at, share).towards(at.towards(to, share), share))
		}
	}
	return outline
}

func box(left, top, right, bottom, radius float64) shape {
	return rounded(radius, left, top, right, top, right, bottom, left, bottom)
}

// canvas maps a drawing's units to pixels.
type canvas struct {
	*image.RGBA
	scale  float64
	origin point
}

// flat fills a shape with one colour.
func (c canvas) flat(colour Colour, s shape) {
	c.paint(s, func(float64) Colour { return colour })
}

// solid fills a shape as a round body that is lit from the left.
func (c canvas) solid(colour Colour, s shape) {
	c.paint(s, func(across float64) Colour {
		away := (across - 0.3) / 0.7
		return colour.lighter(0.1).darker(0.2 * away * away)
	})
}

// paint fills a shape with the colour that tone gives for each share of its width. It touches only the shape's box.
func (c canvas) paint(s shape, tone func(across float64) Colour) {
	var area image.Rectangle
	pixels := make(shape, len(s))
	for i, p := range s {
		pixels[i] = point{c.origin.x + p.x*c.scale, c.origin.y + p.y*c.scale}
		x, y := int(math.Floor(pixels[i].x)), int(math.Floor(pixels[i].y))
		area = area.Union(image.Rect(x, y, x+1, y+1))
	}
	outline := vector.NewRasterizer(area.Dx(), area.Dy())
	to := outline.MoveTo
	for _, p := range pixels {
		to(float32(p.x)-float32(area.Min.X), float32(p.y)-float32(area.Min.Y))
		to = outline.LineTo
	}
	outline.ClosePath()
	mask := image.NewAlpha(outline.Bounds())
	outline.Draw(mask, mask.Rect, image.Opaque, image.Point{})

	seen := area.Intersect(c.Rect)
	for x := seen.Min.X; x < seen.Max.X; x++ {
		colour := tone(float64(x-area.Min.X) / float64(area.Dx())).rgba()
		for y := seen.Min.Y; y < seen.Max.Y; y++ {
			c.blend(x, y, colour, mask.AlphaAt(x-area.Min.X, y-area.Min.Y).A)
		}
	}
}

func (c canvas) blend(x, y int, colour color.RGBA, cover uint8) {
	if cover == 0 {
		return
	}
	over := func(top, below uint8) uint8 {
		return uint8((uint(top)*uint(cover) + uint(below)*uint(0xff-cover)) / 0xff & 0xff)
	}
	below := c.RGBAAt(x, y)
	c.SetRGBA(x, y, color.RGBA{R: over(colour.R, below.R), G: over(colour.G, below.G), B: over(colour.B, below.B), A: 0xff})
}

// shadow darkens the ground under a thing, fading towards the edge.
func (c canvas) shadow(halfWidth float64) {
	middle := point{c.origin.x + 51*c.scale, c.origin.y + ground*c.scale}
	across, down := 1.35*halfWidth*c.scale, 4*c.scale
	area := image.Rect(int(middle.x-across), int(middle.y-down), int(middle.x+across), int(middle.y+down)).Intersect(c.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			dx, dy := (float64(x)-middle.x)/across, (float64(y)-middle.y)/down
			near := max(1-dx*dx-dy*dy, 0)
			c.blend(x, y, Colour(0x3a3028).rgba(), uint8(70*near*near))
		}
	}
}
