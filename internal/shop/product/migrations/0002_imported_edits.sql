-- What imports have made of each exported row whose stock was edited.
-- Never deleted: a row is what makes a repeated import harmless, however old the file is.
CREATE TABLE imported_stock_edits (
    export_id  {{key 16}} NOT NULL,
    product_id {{key 36}} NOT NULL,
    difference BIGINT NOT NULL, -- the file's stock less the exported one
    applied    BIGINT NOT NULL, -- the part of it that moved stock, which stops at 0
    PRIMARY KEY (export_id, product_id)
) {{clustered}};
