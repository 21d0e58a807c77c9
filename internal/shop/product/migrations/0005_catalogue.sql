-- Search ignores spaces, among them the no-break and the ideographic one.
UPDATE products SET search_text = REPLACE(REPLACE(REPLACE(search_text, ' ', ''), ' ', ''), '　', '');

-- Says that stock is 0. An index of the stock itself would be rewritten by every sale.
ALTER TABLE products ADD COLUMN sold_out BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE products SET sold_out = TRUE WHERE stock = 0;

-- Has all that the catalogue reads unless it is given words, with each group's products side by side.
CREATE INDEX products_on_sale ON products
    (store_id, group_name, id, price, sold_out, category, name, status, hidden, suspended, store_suspended)
    {{only status = 'SELLING' AND NOT hidden AND NOT suspended AND NOT store_suspended}};
