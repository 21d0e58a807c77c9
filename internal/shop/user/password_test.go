package user

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// referenceHash is of "password", from the tests of Argon2's reference implementation. Its costs are not ours.
const referenceHash = "$argon2id$v=19$m=256,t=2,p=2$c29tZXNhbHQ$bQk8UB/VmZZF4Oo79iDXuL5/0ttZwg2f/5U52iv1cDc"

func TestAHashIsSaltedAndHasOWASPsCosts(t *testing.T) {
	first, err := newHasher(1).hash(t.Context(), password)
	require.NoError(t, err)
	second, err := newHasher(1).hash(t.Context(), password)
	require.NoError(t, err)
	assert.Regexp(t, `^\$argon2id\$v=19\$m=19456,t=2,p=1\$[A-Za-z0-9+/]{22}\$[A-Za-z0-9+/]{43}$`, first)
	assert.NotEqual(t, first, second)
}

func TestCostsAreReadFromTheStoredHash(t *testing.T) {
	for typed, want := range map[string]bool{"password": true, "Password": false} {
		right, err := newHasher(1).matches(t.Context(), typed, referenceHash)
		require.NoError(t, err)
		assert.Equal(t, want, right, typed)
	}
}

func TestADamagedHashMatchesNothing(t *testing.T) {
	replace := func(old, with string) string { return strings.Replace(referenceHash, old, with, 1) }
	for _, damaged := range []string{
		"", "password", replace("argon2id", "argon2i"), replace("t=2", "t=0"), replace("p=2", "p=0"), replace("m=256", "m=x"),
		replace("c29t", "!"), referenceHash[:strings.LastIndex(referenceHash, "$")+1],
	} {
		right, err := newHasher(1).matches(t.Context(), "password", damaged)
		require.ErrorIs(t, err, errUnreadableHash, damaged)
		assert.False(t, right)
	}
}

func TestAHashWaitsForASlotOnlyWhileItsCallerDoes(t *testing.T) {
	full := newHasher(1)
	full.slots <- struct{}{}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	right, err := full.matches(ctx, "password", referenceHash)
	require.ErrorIs(t, err, context.Canceled)
	assert.False(t, right)
}
