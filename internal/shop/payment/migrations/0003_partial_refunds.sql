-- The partial refunds that Order has asked for, and what became of each.
ALTER TABLE payments ADD COLUMN partial_refunds {{text}};
