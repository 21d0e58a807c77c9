package mail

import (
	"encoding/base64"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	gomail "github.com/wneessen/go-mail"

	"github.com/pabal-dev/pabal/internal/platform/text"
)

// ErrRecipientRefused means that the address is at fault, so no other try can succeed.
var ErrRecipientRefused = errors.New("the recipient was refused for good")

const maxErrorBytes = 500

// explain returns the library's error as text alone, without the password, which a server may echo.
func (s *Sender) explain(err error, recipient string) error {
	said := err.Error()
	if s.password != "" {
		encode, quoted := base64.StdEncoding.EncodeToString, strconv.Quote(s.password)
		for _, secret := range []string{
			encode([]byte("\x00" + s.user + "\x00" + s.password)), encode([]byte(s.password)),
			quoted[1 : len(quoted)-1], s.password,
		} {
			said = strings.ReplaceAll(said, secret, "[password]")
		}
	}
	said = text.Line(text.Excerpt(said, maxErrorBytes))
	if refusal, ok := errors.AsType[*gomail.SendError](err); ok && blamesRecipient(refusal, recipient) {
		return fmt.Errorf("%w: %s", ErrRecipientRefused, said)
	}
	return fmt.Errorf("SMTP: %s", said)
}

var (
	// The statuses of RFC 3463, and those of them that are about the recipient's address or mailbox.
	anyStatus       = regexp.MustCompile(`\b5\.\d+\.\d+\b`)
	recipientStatus = regexp.MustCompile(`^5\.(1\.([1-46]|10)|2\.\d+)$`)
	aboutUs         = regexp.MustCompile(`(?i)relay|sender|auth`)
)

// blamesRecipient tells a bad address from a refusal of the sender, such as a missing login, which servers also give in
// answer to RCPT. A setting fixes the latter, so that mail must be retried.
func blamesRecipient(refusal *gomail.SendError, recipient string) bool {
	if refusal.Reason != gomail.ErrSMTPRcptTo || refusal.ErrorCode() < 500 {
		return false
	}
	reply, _, _ := strings.Cut(refusal.Error(), ", affected recipient")
	reply = strings.ReplaceAll(reply, recipient, "")
	if status := anyStatus.FindString(reply); status != "" && status != "5.0.0" {
		return recipientStatus.MatchString(status)
	}
	return slices.Contains([]int{501, 550, 551, 552, 553}, refusal.ErrorCode()) && !aboutUs.MatchString(reply)
}
