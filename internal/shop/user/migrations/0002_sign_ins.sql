-- The tokens that descend from one login share a sign-in. A token that has none gets it when it is first used.
-- A used token is kept for a few seconds, by an expires_at that is brought forward.
ALTER TABLE user_refresh_tokens ADD COLUMN sign_in {{key 64}};
CREATE INDEX user_refresh_tokens_sign_in ON user_refresh_tokens (sign_in);

-- A customer who had a higher role, and so may have stores that are no longer theirs to keep.
ALTER TABLE users ADD COLUMN demoted BOOLEAN NOT NULL DEFAULT FALSE;
-- Earlier demotions left no record, but took two changes of the account. For a customer who never had a store
-- the mark means only that a promotion makes their app refresh its token.
UPDATE users SET demoted = TRUE WHERE role = 'CUSTOMER' AND version >= 3;
