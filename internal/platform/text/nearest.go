package text

import (
	"math"

	"github.com/agnivade/levenshtein"
)

// Nearest returns the first of the names that takes the fewest edits to reach from what was typed, and their number.
// Case makes no difference. With no names, the number is larger than any real one.
func Nearest(typed string, names []string) (nearest string, edits int) {
	typed, edits = Fold(typed), math.MaxInt
	for _, name := range names {
		if distance := levenshtein.ComputeDistance(typed, Fold(name)); distance < edits {
			nearest, edits = name, distance
		}
	}
	return nearest, edits
}
