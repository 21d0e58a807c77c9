package order

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheSieveOfASearchLetsEveryMatchThrough(t *testing.T) {
	holdsOne := func(text string, fragments []string) bool {
		return slices.ContainsFunc(fragments, func(fragment string) bool { return strings.Contains(text, fragment) })
	}
	for words, name := range map[string]string{
		"iphone": "iPhone", "SCARF wool": "Wool scarf", "sc-01": "SC-01", "코트 wool": "WOOL 코트", "hermès": "HERMèS", "x jacket": "Jacket X",
	} {
		assert.True(t, holdsOne(name, fragmentsOf(words)), words)
		assert.False(t, holdsOne("목도리 99", fragmentsOf(words)), words)
	}
	for words, recipient := range map[string]string{"한가을": "한 가 을", "jdoe": "J Doe"} {
		assert.True(t, holdsOne(recipient, characterOf(words)), words)
	}
	assert.Empty(t, fragmentsOf("é x"), "so every row passes")
}
