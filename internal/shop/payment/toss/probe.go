package toss

import (
	"context"
	"crypto/rand"
	"errors"
)

// Probe tests the secret key by looking up a payment that cannot exist. Toss answers "not found" only to a valid key.
func (c *Client) Probe(ctx context.Context) error {
	_, err := c.Find(ctx, "pabal-doctor-"+rand.Text())
	switch {
	case err == nil:
		return errors.New("toss: it claims to have a payment that cannot exist")
	case IsNotFound(err):
		return nil
	}
	return err
}
