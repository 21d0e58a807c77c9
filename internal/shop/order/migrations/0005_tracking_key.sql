-- The tracking number in capitals, without its hyphens and spaces.
ALTER TABLE orders ADD COLUMN tracking_key {{key 64}};
UPDATE orders SET tracking_key = UPPER(REPLACE(REPLACE(
    {{sqlite sale ->> '$.parcel.trackingNumber'}}
    {{mysql sale ->> '$.parcel.trackingNumber'}}
    {{postgres sale::json -> 'parcel' ->> 'trackingNumber'}}, '-', ''), ' ', ''))
WHERE sale LIKE '%"trackingNumber":"%' AND sale NOT LIKE '%"trackingNumber":""%';
CREATE INDEX orders_tracking ON orders (tracking_key) {{only tracking_key IS NOT NULL}};
