package web

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestARepeatedFieldIsFoundInAnyCaseAndAtAnyDepth(t *testing.T) {
	for document, want := range map[string]string{
		`{"qty": 1, "qty": -1}`:                             "qty",
		`{"items": [{"qty": 1}, {"qty": 1, "QTY": -1}]}`:    "QTY",
		`{"a": {"b": [1, {}]}, "A": 2}`:                     "A",
		`{"stock": 1, "\u017ftoc\u212a": -1}`:               "\u017ftoc\u212a",
		`{"a": "a", "b": ["a", "a"], "c": {"a": {"a": 1}}}`: "",
		`[{"a": 1}, {"a": 1}]`:                              "",
		`{"a": 1e999, "a"`:                                  "a",
		`]{`:                                                "",
	} {
		name, found := repeatedField([]byte(document))
		assert.Equal(t, want, name, document)
		assert.Equal(t, want != "", found, document)
	}
}
