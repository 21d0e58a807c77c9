package event

import (
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// Won is an amount in a refusal, where a plain number gets no separators.
type Won int64

func (w Won) String() string { return message.NewPrinter(language.English).Sprint(int64(w)) }
