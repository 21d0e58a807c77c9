-- The latest outcome of each check. Processes with different roles run different checks.
CREATE TABLE audit_outcomes (
    name       {{key}} PRIMARY KEY,
    checked_at {{time}} NOT NULL,
    total      BIGINT NOT NULL,
    findings   {{text}} NOT NULL
) {{table}};
