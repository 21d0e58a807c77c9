ALTER TABLE users ADD COLUMN email_verified BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE users ADD COLUMN suspended BOOLEAN NOT NULL DEFAULT FALSE;
-- The highest version that user.deletion.undone has carried.
ALTER TABLE users ADD COLUMN undone_version BIGINT NOT NULL DEFAULT 0;
CREATE INDEX users_role ON users (role, id);
CREATE INDEX user_refresh_tokens_user ON user_refresh_tokens (user_id);

-- The tokens that reset a password or verify an address. One is deleted when it is used.
CREATE TABLE user_link_tokens (
    token_hash {{key 64}} PRIMARY KEY,
    user_id    {{key 36}} NOT NULL,
    purpose    {{key 16}} NOT NULL,
    mailed     BOOLEAN NOT NULL, -- FALSE if an operator got it, so that its use proves nothing of the address
    expires_at {{time}} NOT NULL
) {{clustered}};
CREATE INDEX user_link_tokens_user ON user_link_tokens (user_id, purpose);
CREATE INDEX user_link_tokens_expiry ON user_link_tokens (expires_at);

CREATE TABLE user_addresses (
    id      {{key 36}} PRIMARY KEY,
    user_id {{key 36}} NOT NULL,
    address {{text}} NOT NULL, -- JSON
    turn    BIGINT NOT NULL -- the user's latest has the highest
) {{table}};
CREATE INDEX user_addresses_user ON user_addresses (user_id, turn);

-- The approved applications to sell that have had their effect.
CREATE TABLE user_approvals (
    user_id        {{key 36}} NOT NULL,
    application_id {{key 36}} NOT NULL,
    PRIMARY KEY (user_id, application_id)
) {{clustered}};
