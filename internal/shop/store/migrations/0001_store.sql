CREATE TABLE stores (
    id         {{key 36}} PRIMARY KEY,
    owner_id   {{key 36}} NOT NULL,
    name       {{key}} NOT NULL,
    status     {{key 16}} NOT NULL,
    version    BIGINT NOT NULL, -- grows with each deletion, restoration and undone deletion
    created_at {{time}} NOT NULL,
    deleted_at {{time}}
) {{table}};
CREATE INDEX stores_owner ON stores (owner_id, id);
CREATE INDEX stores_deleted ON stores (deleted_at) {{only deleted_at IS NOT NULL}};
