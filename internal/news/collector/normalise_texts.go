package collector

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/news/safetydata"
	"github.com/pabal-dev/pabal/internal/platform/rawjson"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

const (
	// maxTextBytes keeps an event under the bus's 1 MiB, even if JSON escapes every character.
	maxTextBytes = 64 << 10
	// These are the widths of the columns.
	maxLevelLength, maxKindLength = 32, 64
)

// sortTexts splits a page into texts, rejected rows and notices of missing persons. Only the keys of the notices leave
// this function.
func (*Service) sortTexts(page safetydata.Page, redact func(safetydata.Row) safetydata.Row) (sortedPage, error) {
	sorted := sortedPage{totalCount: page.TotalCount, length: len(page.Rows)}
	notices := map[string]bool{}
	for _, raw := range page.Rows {
		row, err := normaliseText(raw)
		switch notice := isNotice(raw); {
		case notice && err == nil:
			notices[row.key()] = true
		case notice:
			notices[textIdentity(raw)] = true
		case err != nil:
			sorted.rejects = append(sorted.rejects, outlinedReject(redact(raw), err))
		default:
			row.asReject = func(reason string) Reject { return wholeReject(redact(raw), reason) }
			sorted.texts = append(sorted.texts, row)
		}
	}
	// Of the rows with one key, the one registered last is kept, and none if one is a notice.
	sorted.texts = slices.DeleteFunc(sorted.texts, func(t textRow) bool { return notices[t.key()] })
	slices.SortFunc(sorted.texts, func(a, b textRow) int {
		if byID := cmp.Compare(a.id, b.id); byID != 0 {
			return byID
		}
		return cmp.Or(cmp.Compare(dayOf(a.sentAt), dayOf(b.sentAt)), b.registeredAt.Compare(a.registeredAt),
			cmp.Compare(a.wording(), b.wording()))
	})
	sorted.texts = slices.CompactFunc(sorted.texts, func(a, b textRow) bool { return a.key() == b.key() })
	sorted.rejects, sorted.withheld = distinctRejects(sorted.rejects), slices.Sorted(maps.Keys(notices))
	for i, row := range sorted.texts {
		var err error
		if sorted.texts[i].event, err = row.draftEvent(); err != nil {
			return sortedPage{}, err
		}
	}
	return sorted, nil
}

// isNotice reads every field that would be stored, in case the source has put the text in the wrong one.
func isNotice(raw safetydata.Row) bool {
	return strings.Contains(raw.Kind, "실종") ||
		slices.ContainsFunc([]string{raw.Content, raw.Recipients, raw.Level, raw.Kind}, safetydata.IsMissingPersonNotice)
}

// normaliseText validates and converts a row of the API. Its errors quote nothing, since any field may hold a notice.
func normaliseText(raw safetydata.Row) (textRow, error) {
	id, numbered := parseTextID(raw.Number)
	sentAt, dated := parseTime(raw.Written)
	row := textRow{
		id: id, sentAt: sentAt, registeredAt: sentAt,
		content: text.Clean(raw.Content), recipients: text.Clean(raw.Recipients),
		level: strings.TrimSpace(text.Clean(raw.Level)), kind: strings.TrimSpace(text.Clean(raw.Kind)),
	}
	switch {
	case raw.Unreadable != "":
		return textRow{}, errors.New(raw.Unreadable)
	case !numbered:
		return textRow{}, errors.New("SN is not a text's number")
	case !dated:
		return textRow{}, errors.New("CRT_DT is not a date and time")
	case isBlank(row.content):
		return textRow{}, errors.New("the content (MSG_CN) is blank")
	case len(row.content)+len(row.recipients) > maxTextBytes:
		return textRow{}, errors.New("the text is over the limit of 64 KiB")
	case utf8.RuneCountInString(row.level) > maxLevelLength:
		return textRow{}, fmt.Errorf("the level (EMRG_STEP_NM) is over %d characters", maxLevelLength)
	case utf8.RuneCountInString(row.kind) > maxKindLength:
		return textRow{}, fmt.Errorf("the kind (DST_SE_NM) is over %d characters", maxKindLength)
	}
	if registered, known := parseTime(raw.Registered); known {
		row.registeredAt = registered
	}
	return row, nil
}

// parseTextID takes up to 53 bits, which is what every reader of JSON holds exactly.
func parseTextID(sent string) (int64, bool) {
	id, err := strconv.ParseInt(strings.TrimSpace(text.Clean(sent)), 10, 54)
	return id, err == nil && id >= 0
}

// sortedList returns the items between commas, trimmed and in order.
func sortedList(list string) string {
	items := strings.Split(list, ",")
	for i := range items {
		items[i] = strings.TrimSpace(items[i])
	}
	slices.Sort(items)
	return strings.Join(items, ",")
}

// textIdentity tells apart the rows that have no key, and also from the articles' rejected rows.
func textIdentity(raw safetydata.Row) string {
	identity := fmt.Appendf(nil, "%q", []string{raw.Number, raw.Written, raw.Content})
	if raw.Unreadable != "" || raw.Number == "" { // its fields may have other names
		identity = raw.Raw
	}
	return fmt.Sprintf("%x", sha256.Sum256(append([]byte(Texts), identity...)))
}

// outlinedReject keeps none of an invalid row's words. It may be a notice that is too damaged to be known for one.
func outlinedReject(raw safetydata.Row, reason error) Reject {
	reject := Reject{Reason: reason.Error(), Raw: text.Excerpt(outline(raw.Raw), maxRawBytes), digest: textIdentity(raw)}
	if id, numbered := parseTextID(raw.Number); numbered {
		reject.OriginID = new(strconv.FormatInt(id, 10))
	}
	return reject
}

// wholeReject keeps the fields of a valid row, which have been found to hold no notice.
func wholeReject(raw safetydata.Row, reason string) Reject {
	fields, _ := json.Marshal(map[string]string{ // strings always encode
		"SN": raw.Number, "CRT_DT": raw.Written, "MSG_CN": raw.Content,
		"RCPTN_RGN_NM": raw.Recipients, "EMRG_STEP_NM": raw.Level, "DST_SE_NM": raw.Kind,
	})
	return Reject{
		OriginID: db.NullIfZero(text.Excerpt(raw.Number, 64)), Reason: reason,
		Raw: text.Excerpt(string(fields), maxRawBytes), digest: textIdentity(raw),
	}
}

const withheldValue = `"[withheld]"`

var (
	memberName = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9_]{0,39}$`)
	// numberOrTime members may show a value that has no letters.
	numberOrTime = regexp.MustCompile(`(?i)^(SN|CRT_DT|REG_YMD|MDFCN_YMD)$`)
	letterless   = regexp.MustCompile(`^"?[0-9 /:.+TZ-]{0,40}"?$`)
)

// outline returns a row's JSON with only what shows a change of format: the members' names, its number and its times.
func outline(raw []byte) string {
	if len(raw) == 0 || raw[0] != '{' {
		return withheldValue
	}
	var members []string
	rawjson.EachPart(raw, func(name string, part rawjson.Part) {
		value := string(part.Raw)
		shown := value == "null" || value == `""` || (numberOrTime.MatchString(name) && letterless.MatchString(value))
		if !shown {
			value = withheldValue
		}
		if name = `"` + name + `"`; !memberName.MatchString(name[1 : len(name)-1]) {
			name = withheldValue
		}
		members = append(members, name+":"+value)
	})
	return "{" + strings.Join(members, ",") + "}"
}
