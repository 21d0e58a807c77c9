package user

import (
	"crypto/rand"
	"time"
)

// reuseGrace is how long a refresh token still works after its first use. It covers two tabs that refresh
// at once, and a retry after a lost answer. Any later use means that somebody else has a copy.
const reuseGrace = 10 * time.Second

// refreshToken is two random halves. The first is the same in every token that descends from one login, so a spent
// token can be traced to its sign-in without being stored.
type refreshToken string

func firstRefreshToken() refreshToken { return refreshToken(rand.Text() + rand.Text()) }

func (t refreshToken) firstHalf() string { return string(t[:len(t)/2]) }

// next returns a new token of the same sign-in.
func (t refreshToken) next() refreshToken { return refreshToken(t.firstHalf() + rand.Text()) }

// signIn is the id that access tokens and events carry. It is a digest, so those who read it cannot end the sign-in.
func (t refreshToken) signIn() string { return digest(t.firstHalf()) }

func (t refreshToken) hash() string { return digest(string(t)) }
