package config

import (
	"reflect"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

// With as many settings as fields, and a default in every field that has one,
// no field can have been left out or bound twice.
func TestEveryFieldHasOneSetting(t *testing.T) {
	var fields int
	var empty []string
	var walk func(v reflect.Value)
	walk = func(v reflect.Value) {
		for field, value := range v.Fields() {
			if value.Kind() == reflect.Struct {
				walk(value)
				continue
			}
			fields++
			if value.IsZero() {
				empty = append(empty, field.Name)
			}
		}
	}
	walk(reflect.ValueOf(Default()))

	variables := map[string]bool{}
	for _, s := range new(Config).settings() {
		variables[s.variable()] = true
	}
	assert.Len(t, variables, fields)
	var withoutDefault int
	for _, s := range new(Config).settings() {
		if slices.Contains([]string{"", "0", "false", "info"}, s.fallback) { // slog's info level is 0
			withoutDefault++
		}
	}
	assert.Len(t, empty, withoutDefault)
}
