package mockserver_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/platform/mockserver"
)

func TestOnlyTheLatestRequestsAreKept(t *testing.T) {
	var d mockserver.Server[int]
	for request := range mockserver.MaxKept + 3 {
		d.Receive(request)
	}
	kept := d.Requests()
	require.Len(t, kept, mockserver.MaxKept)
	assert.Equal(t, 3, kept[0])
	assert.Equal(t, mockserver.MaxKept+2, kept[mockserver.MaxKept-1])
	assert.Equal(t, mockserver.MaxKept+3, d.RequestCount())
}
