CREATE TABLE idempotency_keys (
    key_hash    {{key 64}} PRIMARY KEY,
    fingerprint {{key 64}} NOT NULL,
    answer      {{text}} NOT NULL,
    created_at  {{time}} NOT NULL
) {{clustered}};
CREATE INDEX idempotency_keys_age ON idempotency_keys (created_at);
