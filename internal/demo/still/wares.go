package still

import "math"

// Tin is a tin of tea.
func Tin(c canvas, colour Colour) {
	c.shadow(19)
	c.solid(colour, box(33, 30, 67, ground, 3))
	c.solid(0xc9b27c, box(32, 23, 68, 33, 2))
	c.label(colour, 44)
}

// Pouch is a standing paper bag.
func Pouch(c canvas, colour Colour) {
	c.shadow(20)
	c.solid(0xd2b48c, rounded(2.5, 30, 22, 70, 22, 67, ground, 33, ground))
	c.flat(0xb5966d, box(31.5, 28, 68.5, 28.7, 0.3))
	c.solid(colour, rounded(2, 32.5, 69, 67.5, 69, 67, ground, 33, ground))
	c.label(colour, 39)
}

// Jar is a glass jar with its contents.
func Jar(c canvas, colour Colour) {
	c.shadow(21)
	c.solid(0xe9ece6, box(30, 31, 70, ground, 9))
	c.solid(colour, box(31.5, 37, 68.5, ground-1.5, 7))
	c.solid(wood, box(34, 24, 66, 32, 2))
	c.flat(colour.lighter(0.55), box(34, 44, 35.6, 68, 0.8))
	c.label(colour, 46)
}

// Sweets is a plate of yakgwa.
func Sweets(c canvas, colour Colour) {
	c.shadow(28)
	c.solid(0xe6e4dc, oval(50, 65, 36, 14))
	c.flat(0xf8f7f2, oval(50, 64, 33, 11.5))
	for _, at := range []point{{36, 61}, {64, 61}, {50, 65}, {50, 53}} {
		for layer, tone := range []Colour{colour.darker(0.3), colour} {
			y := at.y - 3*float64(layer)
			for petal := range 10 {
				sin, cos := math.Sincos(math.Pi * float64(petal) / 5)
				c.flat(tone, oval(at.x+8.5*cos, y+5*sin, 3.6, 2.6))
			}
			c.flat(tone.lighter(0.12), oval(at.x, y, 8.5, 5))
		}
		c.flat(colour.darker(0.2), ring(at.x, at.y-3, 5, 3, 0.5))
		c.flat(0xf3e2bd, oval(at.x, at.y-3.2, 1.6, 0.9))
	}
}

// Cup is a cup of tea on a saucer.
func Cup(c canvas, colour Colour) {
	c.shadow(26)
	c.solid(wood, oval(50, 74.5, 29, 5))
	c.solid(colour.darker(0.12), box(41, 68, 59, 75, 1.5))
	c.solid(colour, rounded(16, 28, 42, 28.01, 42, 71.99, 42, 72, 42, 68, 72, 32, 72))
	c.flat(colour.lighter(0.5), oval(50, 42, 22, 5.5))
	c.flat(colour.darker(0.12), oval(50, 42, 20.6, 4.6))
	c.flat(0xb9b45e, oval(50, 43.3, 17.5, 3.2))
}

// Teapot has a wooden handle above it.
func Teapot(c canvas, colour Colour) {
	c.shadow(22)
	c.solid(wood, ring(52, 42, 17, 20, 2.4))
	c.solid(colour.darker(0.06), rounded(2, 35, 58, 26, 53, 21, 43, 15, 44, 22, 62, 35, 71))
	c.solid(colour.darker(0.15), box(40, 73, 64, ground, 1.5))
	c.solid(colour, box(28, 42, 76, 76, 18))
	c.solid(colour.darker(0.1), oval(52, 42.5, 13, 3.2))
	c.solid(colour, oval(52, 38, 3, 3))
}

// Lamp has a paper shade.
func Lamp(c canvas, colour Colour) {
	c.shadow(18)
	c.solid(wood.darker(0.2), rounded(0.6, 41, 62, 44, 62, 39, ground, 37, ground))
	c.solid(wood.darker(0.2), rounded(0.6, 56, 62, 59, 62, 63, ground, 61, ground))
	c.solid(wood, box(42, 19, 58, 24, 1))
	c.solid(wood, box(39, 61, 61, 66, 1))
	for glow := range 10 {
		size := 1 - 0.08*float64(glow)
		c.flat(colour.lighter(0.085*float64(glow)), oval(50, 43, 25*size, 21.5*size))
	}
	for y := -16.0; y <= 16; y += 4 {
		half := 25 * math.Sqrt(1-y*y/(21.5*21.5))
		c.flat(colour.darker(0.06), box(50.3-half, 42.85+y, 49.7+half, 43.15+y, 0.1))
	}
}

// Cutlery is a spoon and chopsticks on a cloth.
func Cutlery(c canvas, colour Colour) {
	c.shadow(24)
	c.solid(0x4d5a66, box(27, 17, 73, ground+1, 2))
	c.solid(colour, rounded(1, 41.2, 36, 42.8, 36, 43.6, 73, 40.4, 73))
	c.solid(colour, oval(42, 31, 6, 8))
	c.flat(colour.lighter(0.3), oval(41.5, 30.5, 4, 5.8))
	for _, x := range []float64{56, 61} {
		c.solid(colour, rounded(0.8, x-0.5, 23, x+0.5, 23, x+1.1, 73, x-1.1, 73))
	}
}

// MoonJar holds a twig in flower.
func MoonJar(c canvas, colour Colour) {
	c.shadow(17)
	c.flat(0x6b5340, rounded(0.4, 49, 38, 52, 25, 64, 14, 64.4, 14.5, 53, 25.5, 50.4, 38))
	for _, at := range []point{{51, 27}, {56, 23.5}, {58, 18}, {64, 14.5}} {
		c.flat(0xe3a0a4, oval(at.x, at.y, 2, 2))
		c.flat(0xfbe9d0, oval(at.x, at.y, 0.6, 0.6))
	}
	c.solid(colour.darker(0.06), box(41, 72, 59, ground, 1.2))
	c.solid(colour.darker(0.04), box(41, 33, 59, 40, 1.2))
	c.solid(colour, oval(50, 56, 23, 20.5))
}

// Candle burns in a tumbler.
func Candle(c canvas, colour Colour) {
	c.shadow(19)
	c.solid(colour, box(32, 39, 68, ground, 3))
	c.flat(colour.darker(0.2), oval(50, 40, 18, 3.6))
	c.flat(paper, oval(50, 40.4, 16.4, 2.7))
	c.flat(0x4a3b30, box(49.7, 35, 50.3, 40.5, 0.2))
	c.flat(0xf2b24e, rounded(5, 50, 20, 54.5, 33, 50, 38, 45.5, 33))
	c.flat(0xfdebb8, oval(50, 33, 1.5, 2.8))
	c.label(colour, 50)
}

// Board is a chopping board.
func Board(c canvas, colour Colour) {
	c.shadow(20)
	c.solid(colour, ring(50, 22, 6.5, 6.5, 4))
	c.solid(colour, box(46, 26, 54, 37, 1))
	c.solid(colour, box(31, 34, 69, ground, 6))
	for i, x := range []float64{37, 42, 49, 55, 62} {
		c.flat(colour.darker(0.14), oval(x, 54+float64(i%3)*2, 0.3, 16-float64(i%2)*4))
	}
}

// Book is bound with thread.
func Book(c canvas, colour Colour) {
	c.shadow(22)
	c.flat(paper.darker(0.05), box(32, 23, 71.5, ground-0.5, 1))
	c.solid(colour, box(29, 22, 70, ground, 1.2))
	c.flat(paper, box(34.7, 22, 35.3, ground, 0.1))
	for y := 28.0; y < ground; y += 11 {
		c.flat(paper, box(29, y-0.3, 35, y+0.3, 0.1))
		c.flat(colour.darker(0.4), oval(35, y, 0.7, 0.7))
	}
	c.flat(paper, box(56, 27, 65, 53, 0.6))
	c.flat(colour.darker(0.3), box(60, 31, 61, 46, 0.5))
}

// Screen shows a lesson on a laptop.
func Screen(c canvas, colour Colour) {
	c.shadow(32)
	c.flat(0x3b3d42, box(21, 34, 79, 75, 2.5))
	c.solid(colour, box(23, 36, 77, 72, 1))
	c.solid(0xc9cbd0, box(15, 74, 85, ground, 2))
	c.flat(paper, oval(50, 52, 8, 8))
	c.flat(colour.darker(0.2), rounded(1, 47.3, 47.5, 55, 52, 47.3, 56.5))
	c.flat(colour.lighter(0.4), box(28, 66.5, 72, 67.5, 0.5))
	c.flat(paper, box(28, 66.5, 44, 67.5, 0.5))
}
