CREATE TABLE users (
    id            {{key 36}} PRIMARY KEY,
    email         {{key}} NOT NULL UNIQUE, -- in lower case
    password_hash {{key}} NOT NULL,
    name          {{key 100}} NOT NULL,
    language      {{key 8}} NOT NULL,
    role          {{key 16}} NOT NULL,
    version       BIGINT NOT NULL,
    created_at    {{time}} NOT NULL
) {{table}};

-- A token is deleted when it is used.
CREATE TABLE user_refresh_tokens (
    token_hash {{key 64}} PRIMARY KEY,
    user_id    {{key 36}} NOT NULL,
    expires_at {{time}} NOT NULL
) {{clustered}};
CREATE INDEX user_refresh_tokens_expiry ON user_refresh_tokens (expires_at);
