ALTER TABLE payments ADD COLUMN refunded_amount BIGINT NOT NULL DEFAULT 0;
-- The partial refund that a person has accepted as final.
ALTER TABLE payments ADD COLUMN accepted_refund BIGINT NOT NULL DEFAULT 0;
-- Who accepted it, or recorded a refund that was made another way.
ALTER TABLE payments ADD COLUMN recorded_by {{text}};
-- Set while a refund is pending: from when it counts as late.
ALTER TABLE payments ADD COLUMN refund_late_at {{time}};
CREATE INDEX payments_refund_late ON payments (refund_late_at) {{only refund_late_at IS NOT NULL}};
-- Finds the few payments that wait for a check, whose times are looked at every minute.
CREATE INDEX payments_check ON payments (check_at) {{only check_at IS NOT NULL}};

-- The first reconciliation fills in the partial refunds, whose amounts only Toss knows.
UPDATE payments SET refunded_amount = approved_amount WHERE refunded_at IS NOT NULL AND approved_amount IS NOT NULL;
UPDATE payments SET refund_late_at = updated_at
    WHERE approved_at IS NOT NULL AND (unsettled = TRUE OR (status = 'PAYMENT_COMPLETED' AND cancel_reason IS NOT NULL));

-- How far Toss's list of transactions has been read. Each secret key has its own mark, because
-- what one merchant's key has read says nothing of another's.
CREATE TABLE payment_reconciliations (
    key_fingerprint {{key 64}} PRIMARY KEY,
    began_at        {{time}} NOT NULL, -- the first mark; earlier charges are none of Pabal's
    read_up_to      {{time}} NOT NULL,
    compared_at     {{time}}, -- the last run that reached its end
    agreed_at       {{time}} -- the last of those that left no difference
) {{table}};

-- Charges at Toss that belong to no payment. A row is what keeps a dismissed one from alerting again.
CREATE TABLE payment_unknown_charges (
    payment_key  {{key 200}} PRIMARY KEY,
    order_id     {{key 64}} NOT NULL,
    held_amount  BIGINT, -- NULL if Toss gives no amount in won
    transactions {{text}} NOT NULL, -- the keys of those that have been looked into
    alert_id     BIGINT, -- the alert that told of it, which dismisses it by being resolved
    found_at     {{time}} NOT NULL
) {{table}};
CREATE INDEX payment_unknown_charges_alert ON payment_unknown_charges (alert_id);
CREATE INDEX payment_unknown_charges_found ON payment_unknown_charges (found_at);
