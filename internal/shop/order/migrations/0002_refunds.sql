-- Order's copy of its payment's balance. The first reconciliation fills it in for earlier orders.
ALTER TABLE orders ADD COLUMN charged_amount BIGINT NOT NULL DEFAULT 0;
ALTER TABLE orders ADD COLUMN refunded_amount BIGINT NOT NULL DEFAULT 0;
-- Follows from those and the status.
ALTER TABLE orders ADD COLUMN refund_pending BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX orders_refund_pending ON orders (refund_pending, created_at) {{only refund_pending = TRUE}};
