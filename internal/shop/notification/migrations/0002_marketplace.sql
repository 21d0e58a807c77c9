ALTER TABLE notification_orders ADD COLUMN store_name {{text}}; -- NULL until an event that has the field arrives
ALTER TABLE notification_orders ADD COLUMN order_name {{text}};
ALTER TABLE notification_orders ADD COLUMN progress {{text}}; -- JSON: its shipment and its returns

-- Whether each store is suspended, at the highest version so far.
CREATE TABLE notification_stores (
    id        {{key 36}} PRIMARY KEY,
    suspended BOOLEAN NOT NULL,
    since     BIGINT NOT NULL, -- the version of which its owner was told
    version   BIGINT NOT NULL
) {{clustered}};
