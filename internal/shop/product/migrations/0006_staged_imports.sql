-- A large import that is storing its new products in steps, or is not done with them yet. Usually there is none.
CREATE TABLE staged_imports (
    id_prefix {{key 36}} PRIMARY KEY, -- what the ids of its products begin with
    store_id  {{key 36}} NOT NULL,
    state     {{key 16}} NOT NULL,
    announced BIGINT NOT NULL, -- how many of its products have their product.created
    steps     BIGINT NOT NULL -- grows while its process lives
) {{clustered}};
