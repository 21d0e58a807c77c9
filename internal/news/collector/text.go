package collector

import (
	"crypto/sha256"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/news/regions"
)

// TextEvents announces each new or changed emergency text.
const TextEvents bus.Topic[Text] = "emergency-text-events"

// Text is one emergency text, as it was sent to phones.
type Text struct {
	ID      int64            `json:"textId" doc:"The source's number."`
	SentAt  time.Time        `json:"sentAt"`
	Content string           `json:"content"`
	Level   string           `json:"level" doc:"안전안내, 긴급재난 or 위급재난."`
	Regions []regions.Region `json:"regions" nullable:"false" doc:"Where it was sent, as today's divisions."`
	Kinds   []string         `json:"kinds" nullable:"false" doc:"The kind that the source gives."`
}

// NewText makes a Text of the columns of news_texts.
func NewText(id int64, sentAt time.Time, content, level, recipients, kind string) Text {
	found, _ := regions.Recipients(recipients)
	t := Text{
		ID: id, SentAt: sentAt, Content: content, Level: level,
		Regions: append([]regions.Region{}, found...), Kinds: []string{},
	}
	if kind != "" {
		t.Kinds = []string{kind}
	}
	return t
}

// textRow is a valid row of the API that is no notice of a missing person, or a row of news_texts.
type textRow struct {
	id                               int64
	sentAt                           time.Time
	content, level, recipients, kind string

	// These are known only of a row of the API. asReject sets it aside, if its number is another text's.
	registeredAt time.Time
	asReject     func(reason string) Reject
	event        bus.Draft
}

var textRows = db.Source[textRow]{
	From: "news_texts", Columns: "text_id, sent_at, content, level, recipients, kind",
	Fields: func(t *textRow) []any { return []any{&t.id, &t.sentAt, &t.content, &t.level, &t.recipients, &t.kind} },
}

func (t textRow) number() string { return strconv.FormatInt(t.id, 10) }

// key is what makes rows distinct, and stays the same when a text is changed.
func (t textRow) key() string { return t.number() + " " + string(dayOf(t.sentAt)) }

// wording differs between two rows if one is a real change of the other. Blanks and the order of the recipients do not
// count, and nor do the times.
func (t textRow) wording() string {
	return fmt.Sprintf("%q", []string{strings.TrimSpace(t.content), t.level, t.kind, sortedList(t.recipients)})
}

func (t textRow) digest() string { return fmt.Sprintf("%x", sha256.Sum256([]byte(t.wording()))) }

func (t textRow) draftEvent() (bus.Draft, error) {
	// The subject has a prefix, because an article may have the same number.
	return TextEvents.Draft(NewText(t.id, t.sentAt, t.content, t.level, t.recipients, t.kind),
		bus.Meta{Key: t.number(), Subject: "text-" + t.number()})
}
