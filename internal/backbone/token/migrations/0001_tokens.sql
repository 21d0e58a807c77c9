CREATE TABLE operator_tokens (
    id          {{id}},
    name        {{key}} NOT NULL,
    scope       {{key 16}} NOT NULL,
    secret_hash {{key 64}} NOT NULL UNIQUE,
    first_admin BOOLEAN UNIQUE, -- TRUE or NULL: only one process makes the first token
    created_at  {{time}} NOT NULL,
    revoked_at  {{time}}
) {{table}};

-- One row: what signs users' tokens when the setting auth_secret is empty.
CREATE TABLE auth_secrets (
    id     INTEGER PRIMARY KEY,
    secret {{key}} NOT NULL
) {{table}};

-- Browsers that are signed in to the console. Each is good for as long as its token is.
CREATE TABLE operator_sessions (
    secret_hash {{key 64}} PRIMARY KEY,
    token_hash  {{key 64}} NOT NULL,
    expires_at  {{time}} NOT NULL
) {{clustered}};
