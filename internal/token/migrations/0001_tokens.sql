CREATE TABLE operator_tokens (
    id          {{id}},
    name        {{key}} NOT NULL,
    scope       {{key 16}} NOT NULL,
    secret_hash {{key 64}} NOT NULL UNIQUE,
    first_admin BOOLEAN UNIQUE, -- TRUE or NULL: only one process makes the first token
    created_at  {{time}} NOT NULL,
    revoked_at  {{time}}
) {{table}};
