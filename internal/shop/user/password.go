package user

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/trustelem/zxcvbn/frequency"

	"github.com/pabal-dev/pabal/internal/platform/text"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

const (
	minPasswordCharacters = 8
	maxPasswordBytes      = 1024

	saltBytes, keyBytes = 16, 32
	phcPrefix, phcCosts = "$argon2id$v=19$", "m=%d,t=%d,p=%d"
)

var (
	errUnreadableHash    = errors.New("a stored password hash is not Argon2id in the PHC form")
	errHashInTransaction = errors.New("password hashing inside a database transaction")
)

// composed makes a password the same on every keyboard: macOS may send Hangul as separate letters.
func composed(password string) []byte { return norm.NFC.Bytes([]byte(password)) }

// checkPassword judges a new password. One that is in use is never judged again.
func checkPassword(password, email string) error {
	switch p := composed(password); {
	case utf8.RuneCount(p) < minPasswordCharacters:
		return apperr.InvalidField("password", "TOO_FEW_CHARACTERS",
			"must have at least %d characters", minPasswordCharacters)
	case len(p) > maxPasswordBytes:
		return apperr.InvalidField("password", "TOO_MANY_BYTES", "is longer than the limit of %d bytes", maxPasswordBytes)
	case isCommon(password) || foldEmail(password) == email:
		return apperr.InvalidField("password", "PASSWORD_TOO_COMMON",
			"is among the first that would be guessed; choose another, such as a few unrelated words")
	}
	return nil
}

// passwordHash carries its own costs, so raising them locks nobody out.
type passwordHash struct {
	memoryKiB, passes uint32
	lanes             uint8
	salt, key         []byte
}

// blankHash has OWASP's costs and a fresh salt, and matches no password.
func blankHash() passwordHash {
	h := passwordHash{memoryKiB: 19 << 10, passes: 2, lanes: 1, salt: make([]byte, saltBytes), key: make([]byte, keyBytes)}
	_, _ = rand.Read(h.salt) // never fails
	return h
}

func (h passwordHash) phc() string {
	encode := base64.RawStdEncoding.EncodeToString
	return phcPrefix + fmt.Sprintf(phcCosts, h.memoryKiB, h.passes, h.lanes) + "$" + encode(h.salt) + "$" + encode(h.key)
}

func parsePHC(stored string) (h passwordHash, err error) {
	rest, known := strings.CutPrefix(stored, phcPrefix)
	parts := strings.Split(rest, "$")
	if !known || len(parts) != 3 {
		return h, errUnreadableHash
	}
	var costsErr, saltErr, keyErr error
	_, costsErr = fmt.Sscanf(parts[0], phcCosts, &h.memoryKiB, &h.passes, &h.lanes)
	h.salt, saltErr = base64.RawStdEncoding.DecodeString(parts[1])
	h.key, keyErr = base64.RawStdEncoding.DecodeString(parts[2])
	if errors.Join(costsErr, saltErr, keyErr) != nil || h.passes == 0 || h.lanes == 0 || len(h.key) == 0 {
		return h, errUnreadableHash
	}
	return h, nil
}

// hasher runs a few hashes at a time: each takes a core and 19 MiB, so a burst must queue.
type hasher struct{ slots chan struct{} }

func newHasher(atOnce int) hasher { return hasher{slots: make(chan struct{}, atOnce)} }

func (h hasher) hash(ctx context.Context, password string) (phc string, err error) {
	made := blankHash()
	made.key, err = h.derive(ctx, password, made)
	return made.phc(), err
}

func (h hasher) matches(ctx context.Context, password, phc string) (bool, error) {
	stored, err := parsePHC(phc)
	if err != nil {
		return false, err
	}
	key, err := h.derive(ctx, password, stored)
	return subtle.ConstantTimeCompare(key, stored.key) == 1, err
}

func (h hasher) derive(ctx context.Context, password string, like passwordHash) ([]byte, error) {
	if db.InTransaction(ctx) { // on SQLite, every other writer would wait for it
		return nil, errHashInTransaction
	}
	select {
	case h.slots <- struct{}{}:
		defer func() { <-h.slots }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	return argon2.IDKey(composed(password), like.salt, like.passes, like.memoryKiB, like.lanes, uint32(len(like.key))), nil
}

// isCommon reports whether a password is among the first that a guesser tries, ignoring case and trailing symbols. All
// of zxcvbn's lists count, because it files a leaked password that is also a name or a word under those lists. They
// leave out most runs and repeats, so those are checked separately.
func isCommon(password string) bool {
	folded := text.Fold(password)
	bare := strings.TrimRight(folded, "!@#$*.?~")
	for _, list := range frequency.FrequencyLists {
		if slices.Contains(list, folded) || slices.Contains(list, bare) {
			return true
		}
	}
	return isRunOrRepeat([]rune(folded)) || isRunOrRepeat([]rune(bare))
}

// isRunOrRepeat holds for 87654321 and abcdefgh, and for up to four characters over and over.
func isRunOrRepeat(password []rune) bool {
	follows := func(distance int, step rune) bool {
		for i := distance; i < len(password); i++ {
			if password[i] != password[i-distance]+step {
				return false
			}
		}
		return true
	}
	return follows(1, 1) || follows(1, -1) || follows(3, 0) || follows(4, 0) // a repeat of one or two is also one of four
}
