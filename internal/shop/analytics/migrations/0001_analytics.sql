CREATE TABLE analytics_days (
    day_date         {{key 10}} PRIMARY KEY,
    total_orders     BIGINT NOT NULL,
    total_sales      BIGINT NOT NULL,
    avg_order        BIGINT NOT NULL,
    top_products     {{text}} NOT NULL,
    revision         BIGINT NOT NULL,
    -- What the search index has, and which index that is. Both are NULL until one has the day.
    indexed_revision BIGINT,
    indexed_in       {{text}}
) {{table}};
