-- A search finds the orders that were never filled among these and the unpaid ones, without reading every order.
CREATE INDEX orders_cancelled ON orders (cancelled_reason) {{only cancelled_reason IS NOT NULL}};
