-- Access tokens that are refused before they expire.
CREATE TABLE token_revocations (
    subject    {{key 64}} PRIMARY KEY, -- the id of a user, or of a sign-in
    version    BIGINT NOT NULL, -- its tokens of lower versions are refused
    expires_at {{time}} NOT NULL -- by then they have all expired
) {{clustered}};
CREATE INDEX token_revocations_expiry ON token_revocations (expires_at);
