"""Reads the product of each page with extruct: pages_extruct.py PAGES.json PRODUCTS.json"""

import json
import sys
import time

import extruct

# Its other syntaxes are slow, and these pages have none of them.
SYNTAXES = ["json-ld", "microdata", "opengraph"]


def from_schema(item):
    variants = item.get("hasVariant", [])
    offers = [each["offers"] for each in variants or [item]]
    return {
        "name": item["name"],
        "brand": item["brand"]["name"],
        "sku": item["sku"],
        "gtin": item.get("gtin13", ""),
        "currency": offers[0]["priceCurrency"],
        "price": min(float(offer["price"]) for offer in offers),
        "soldOut": all(offer["availability"].endswith("OutOfStock") for offer in offers),
        "variants": len(variants),
    }


def from_open_graph(tags):
    return {
        "name": tags["og:title"],
        "brand": tags["product:brand"],
        "sku": tags["product:retailer_item_id"],
        "gtin": tags.get("product:ean", ""),
        "currency": tags["product:price:currency"],
        "price": float(tags["product:price:amount"]),
        "soldOut": tags["product:availability"] == "out of stock",
        "variants": 0,
    }


def read(url, html):
    found = extruct.extract(html, base_url=url, syntaxes=SYNTAXES, uniform=True)
    for item in found["json-ld"] + found["microdata"]:
        if item.get("url") == url:
            return from_schema(item)
    return from_open_graph(found["opengraph"][0])


def main(given, answer):
    with open(given, encoding="utf-8") as file:
        pages = [(page["url"], page["html"].encode()) for page in json.load(file)]
    start = time.perf_counter_ns()
    products = [read(url, html) for url, html in pages]
    elapsed = time.perf_counter_ns() - start
    with open(answer, "w", encoding="utf-8") as file:
        json.dump({"products": products, "nanoseconds": elapsed}, file)


if __name__ == "__main__":
    main(*sys.argv[1:])
