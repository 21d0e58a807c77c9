package desk_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/platform/desk"
)

func TestOnlyTheLatestRequestsAreKept(t *testing.T) {
	var d desk.Desk[int]
	for request := range desk.Kept + 3 {
		d.Receive(request)
	}
	kept := d.Requests()
	require.Len(t, kept, desk.Kept)
	assert.Equal(t, 3, kept[0])
	assert.Equal(t, desk.Kept+2, kept[desk.Kept-1])
	assert.Equal(t, desk.Kept+3, d.RequestCount())
}
