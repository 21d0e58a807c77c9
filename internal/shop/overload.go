package shop

import "context"

// ReportOverload raises the alert of refused orders, or clears it. A server calls it every few seconds.
func (s *Shop) ReportOverload(ctx context.Context) error {
	if s.Order == nil {
		return nil
	}
	return s.Order.ReportOverload(ctx)
}
