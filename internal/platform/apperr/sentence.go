package apperr

import "fmt"

// Sentence is an error in English that also keeps what a page needs to say it in another language.
type Sentence struct {
	// Code names the wording: one code always goes with the same meaning and the same verbs.
	Code string
	// Args fill the verbs. One that is a Sentence is translated in turn.
	Args    []any
	english string
}

// Say returns the sentence that format gives in English.
func Say(code, format string, args ...any) *Sentence {
	return &Sentence{Code: code, Args: args, english: fmt.Sprintf(format, args...)}
}

func (s *Sentence) Error() string { return s.english }
