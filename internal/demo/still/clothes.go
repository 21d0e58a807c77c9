package still

// Sweater has ribbed cuffs.
func Sweater(c canvas, colour Colour) {
	c.shadow(24)
	c.solid(colour.darker(0.08), rounded(3, 34, 25, 24, 30, 16, 69, 25, 71, 34, 44))
	c.solid(colour.darker(0.08), rounded(3, 66, 25, 76, 30, 84, 69, 75, 71, 66, 44))
	c.solid(colour, rounded(2, 42, 22, 58, 22, 71, 27, 68, 46, 68, 73, 32, 73, 32, 46, 29, 27))
	c.solid(colour.darker(0.1), box(33, 71, 67, ground-1, 1.2))
	c.ribs(colour.darker(0.22), 35, 72, 65, ground-2)
	for _, x := range []float64{41, 50, 59} {
		for y := 35.0; y < 69; y += 4 {
			c.flat(colour.darker(0.12), rounded(0.3, x-2, y, x, y+1.6, x+2, y, x+2, y+1, x, y+2.6, x-2, y+1))
		}
	}
	c.collar(colour)
}

// Shirt has short sleeves and a pocket.
func Shirt(c canvas, colour Colour) {
	c.shadow(22)
	c.solid(colour, rounded(1.5,
		42, 22, 58, 22, 71, 26, 83, 41, 74, 48, 68, 42, 69, ground-1, 31, ground-1, 32, 42, 26, 48, 17, 41, 29, 26))
	c.flat(colour.darker(0.1), rounded(1, 55, 38, 63, 38, 63, 46, 59, 47.5, 55, 46))
	c.flat(colour.darker(0.12), box(32, 74, 68, 74.4, 0.1))
	c.collar(colour)
}

func (c canvas) collar(colour Colour) {
	c.flat(colour.darker(0.14), oval(50, 24.5, 9.5, 4.6))
	c.flat(colour.darker(0.34), oval(50, 24, 7.4, 2.9))
}

// Scarf hangs over a rail.
func Scarf(c canvas, colour Colour) {
	c.shadow(18)
	c.solid(wood, box(22, 21, 78, 23.4, 1.2))
	for _, end := range []struct {
		left, bottom float64
		tone         Colour
	}{{45, 62, colour.darker(0.16)}, {33, 70, colour}} {
		c.ribs(end.tone, end.left+1, end.bottom-1, end.left+21, end.bottom+6)
		c.solid(end.tone, box(end.left, 19.5, end.left+22, end.bottom, 1.5))
		c.flat(end.tone.lighter(0.6), box(end.left, end.bottom-11, end.left+22, end.bottom-8, 0.1))
		c.flat(end.tone.lighter(0.6), box(end.left, end.bottom-6.5, end.left+22, end.bottom-5.5, 0.1))
	}
}

// Bag is a tote.
func Bag(c canvas, colour Colour) {
	c.shadow(22)
	c.solid(wood.darker(0.2), ring(50, 39, 12, 21, 2.2))
	c.solid(colour, rounded(2.5, 27, 38, 73, 38, 70, ground, 30, ground))
	c.flat(colour.darker(0.1), box(41, 52, 59, 67, 1.5))
	for _, x := range []float64{39.1, 60.9} {
		c.flat(wood.darker(0.2), box(x-1.2, 37, x+1.2, 46, 1))
		c.flat(0xe4cf9a, oval(x, 43.6, 0.6, 0.6))
	}
}

// Hat is knitted, with a bobble.
func Hat(c canvas, colour Colour) {
	c.shadow(24)
	c.solid(colour.lighter(0.45), oval(50, 28, 7, 7))
	c.solid(colour, rounded(24, 28, 32, 72, 32, 72, 76, 71.99, 76, 28.01, 76, 28, 76))
	c.ribs(colour.darker(0.1), 38, 42, 62, 62)
	c.solid(colour.darker(0.1), box(26, 62, 74, ground, 3))
	c.ribs(colour.darker(0.22), 29, 64, 71, ground-2)
	c.flat(paper, box(59, 66, 67, 73, 0.6))
}
