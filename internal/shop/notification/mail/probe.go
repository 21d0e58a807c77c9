package mail

import (
	"context"
)

// Probe connects and signs in as Send does, and hangs up without a mail.
func (s *Sender) Probe(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, s.timeout)
	defer cancel()
	client, err := s.newClient(ctx)
	if err == nil {
		err = client.DialWithContext(ctx)
	}
	if err != nil {
		return s.explain(err, "")
	}
	_ = client.Close() // a failed QUIT would not keep a mail from being sent
	return nil
}
