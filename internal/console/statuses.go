package console

import (
	"fmt"
	"html/template"
)

// Meaning is what a status says to a person.
type Meaning struct {
	Words Phrase
	// Tone is the class that colours its badge. The words must carry the meaning without it.
	Tone string
}

// Plain is a status that is neither good nor bad.
func Plain(words Phrase) Meaning { return Meaning{words, "plain"} }

// Good is a status that needs nothing.
func Good(words Phrase) Meaning { return Meaning{words, "good"} }

// Busy is a status of work under way.
func Busy(words Phrase) Meaning { return Meaning{words, "busy"} }

// Warning is a status that deserves a look.
func Warning(words Phrase) Meaning { return Meaning{words, "warning"} }

// Bad is a status that needs a person.
func Bad(words Phrase) Meaning { return Meaning{words, "bad"} }

// sharedStatuses are the backbone's, and those that several applications use.
var sharedStatuses = map[string]Meaning{
	"ACTIVE": Good("Active"), "DISABLED": Warning("Switched off"), "RUNNING": Busy("Running"),
	"SUCCESS": Good("Succeeded"), "PARTIAL": Warning("Incomplete"), "FAILED": Bad("Failed"),
	"CANCELLED": Plain("Cancelled"), "HEALTHY": Good("Healthy"), "AILING": Bad("Needs attention"),
	"IDLE": Plain("Not in use"), "UNREACHABLE": Bad("Unreachable"), "CLEAN": Good("Clean"), "OPEN": Bad("Open"),
	"RESOLVED": Good("Resolved"), "WARNING": Warning("Warning"), "HIGH": Bad("High"), "CRITICAL": Bad("Critical"),
	"DEAD": Warning("Awaiting replay"), "RETRYING": Busy("Retrying"), "PERMANENT_FAILURE": Bad("Failed for good"),
	"POSTPONED": Plain("Postponed"), "INTERRUPTED": Warning("Interrupted"), "DEAD_LETTER": Bad("Dead letter"),
	"PENDING": Busy("Pending"), "HANDLED": Plain("Handled"), "FAILING": Bad("Failing"), "PAUSED": Warning("Paused"),
	"DEAD_LETTERS": Bad("Has dead letters"), "SKIPPED": Warning("Skipped"), "INACTIVE": Plain("Paused"),
}

func (l *language) wordFor(code string) string {
	if known, ok := l.statuses[code]; ok {
		return l.Say(known.Words)
	}
	return code
}

// badge keeps the code as its title, since that is what the API and the manual call it.
func (l *language) badge(code string) template.HTML {
	return template.HTML(fmt.Sprintf(`<span class="badge %s" title="%s">%s</span>`,
		l.statuses[code].Tone, template.HTMLEscapeString(code), template.HTMLEscapeString(l.wordFor(code))))
}
