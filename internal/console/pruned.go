package console

import (
	"time"

	"github.com/google/uuid"
)

// MadeAt returns the time in the id of a run, an order or an event. It is zero for any other text.
func MadeAt(id string) time.Time {
	parsed, err := uuid.Parse(id)
	if err != nil || parsed.Version() != 7 {
		return time.Time{}
	}
	return time.Unix(parsed.Time().UnixTime())
}

// PastRetention reports whether an id is so old that its records may have been pruned. It tells
// those from a mistyped id, which is all that a look-up can do once they are gone.
func (c *Console) PastRetention(v *Visit, id string) bool {
	made := MadeAt(id)
	return !made.IsZero() && v.now().Sub(made) > c.Retention
}
