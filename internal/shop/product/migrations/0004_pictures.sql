CREATE TABLE product_pictures (
    id         {{key 36}} PRIMARY KEY,
    product_id {{key 36}} NOT NULL,
    place      BIGINT NOT NULL, -- in its product's order
    width      BIGINT NOT NULL, -- of the large size, from which the others follow
    height     BIGINT NOT NULL,
    created_at {{time}} NOT NULL
) {{clustered}};
CREATE INDEX product_pictures_product ON product_pictures (product_id, place);

CREATE TABLE product_picture_files (
    picture_id {{key 36}} NOT NULL,
    size_name  {{key 16}} NOT NULL,
    jpeg       {{bytes}} NOT NULL,
    PRIMARY KEY (picture_id, size_name)
) {{table}};
