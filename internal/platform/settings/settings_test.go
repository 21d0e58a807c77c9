package settings_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/platform/settings"
)

func TestAMistakeInTheDeclarationsPanics(t *testing.T) {
	var least, most int
	number := settings.Between(1, 9)
	assert.PanicsWithValue(t, "settings: least and most share a field",
		settings.List{settings.New("least", "1", &least, number, ""), settings.New("most", "9", &least, number, "")}.Reset)
	assert.Panics(t, settings.List{settings.New("most", "10", &most, number, "")}.Reset)

	settings.List{settings.New("least", "1", &least, number, ""), settings.New("most", "9", &most, number, "")}.Reset()
	assert.Equal(t, []int{1, 9}, []int{least, most})
}
