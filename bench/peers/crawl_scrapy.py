"""Crawls one shop into SQLite with Scrapy: crawl_scrapy.py SITE LOGIN DATABASE CONCURRENCY."""

import json
import sqlite3
import sys

import scrapy
from scrapy.crawler import AsyncCrawlerProcess

SITE, LOGIN, DATABASE, CONCURRENCY = sys.argv[1:]
PAGE_SIZE = 500
ROWS_PER_COMMIT = 100


def millionths(won):
    return int(str(won).replace(",", "")) * 1_000_000


def as_json(value):
    return json.dumps(value, ensure_ascii=False)


class Shop(scrapy.Spider):
    """Yields the columns that each reply knows of its product."""

    name = "shop"

    async def start(self):
        yield scrapy.Request(SITE + "/", self.parse_home)

    def api(self, path, callback, **arguments):
        headers = {"Authorization": "Bearer " + self.token}
        return scrapy.Request(f"{SITE}/mustit-api/{path}", callback, headers=headers, cb_kwargs=arguments)

    def list_page(self, page):
        query = f"sellerId={LOGIN}&pageNo={page}&pageSize={PAGE_SIZE}&order=LATEST"
        return self.api("facade-api/v1/search/mini-shop-search?" + query, self.parse_list, page=page)

    def parse_home(self, response):
        self.token = response.headers["Set-Cookie"].decode().split(";")[0].removeprefix("token=")
        yield self.list_page(0)

    def parse_list(self, response, page):
        listing = response.json()
        if page == 0:
            for start in range(PAGE_SIZE, listing["count"], PAGE_SIZE):
                yield self.list_page(start // PAGE_SIZE)
        for row in listing["items"]:
            item_no = row["itemNo"]
            yield {
                "item_no": item_no,
                "name": row["name"],
                "brand_name": row["brandName"],
                "price": millionths(row["price"]),
                "normal_price": millionths(row["normalPrice"]),
                "images": as_json(row["imageUrlList"]),
            }
            yield self.api(f"facade-api/v1/item/{item_no}/detail/top", self.parse_detail, item_no=item_no)
            yield self.api(f"legacy-api/v1/auction_products/{item_no}/options", self.parse_options, item_no=item_no)

    def parse_detail(self, response, item_no):
        modules = {module["type"]: module["data"] for module in response.json()["moduleList"]}
        info, details = modules["ProductInfoModule"], modules["ProductDetailInfoModule"]
        yield {
            "item_no": item_no,
            "selling_price": millionths(info["sellingPrice"]),
            "stock": info["stock"],
            "sold_out": info["isSoldOut"],
            "category": info["mediumCategory"],
            "shipping": as_json(modules["ShippingModule"]["items"]),
            "item_condition": details["itemStatus"],
            "origin": details["originCountry"],
            "detail_images": as_json(modules["ProductBannersModule"]["images"]),
            "offers": as_json(modules["CatalogModule"]),
            "description": details["descriptionMarkUp"],
        }

    def parse_options(self, response, item_no):
        yield {"item_no": item_no, "options": response.text}


class Store:
    """Upserts each item's columns."""

    def open_spider(self):
        self.rows = 0
        self.db = sqlite3.connect(DATABASE)
        self.db.executescript("""
            PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = 1;
            CREATE TABLE crawl_products (
                item_no INTEGER PRIMARY KEY, name, brand_name, price, normal_price, images, options, selling_price,
                stock, sold_out, category, shipping, item_condition, origin, detail_images, offers, description)
        """)

    def process_item(self, item):
        columns, marks = ", ".join(item), ", ".join("?" * len(item))
        updates = ", ".join(f"{column} = excluded.{column}" for column in item if column != "item_no")
        self.db.execute(
            f"INSERT INTO crawl_products ({columns}) VALUES ({marks}) ON CONFLICT (item_no) DO UPDATE SET {updates}",
            list(item.values()),
        )
        self.rows += 1
        if self.rows % ROWS_PER_COMMIT == 0:
            self.db.commit()
        return item

    def close_spider(self):
        self.db.commit()
        self.db.close()


if __name__ == "__main__":
    process = AsyncCrawlerProcess({
        "JOBDIR": "job",
        "CONCURRENT_REQUESTS": int(CONCURRENCY),
        "CONCURRENT_REQUESTS_PER_DOMAIN": int(CONCURRENCY),
        "DOWNLOAD_DELAY": 0,
        "AUTOTHROTTLE_ENABLED": False,
        "COOKIES_ENABLED": False,
        "ROBOTSTXT_OBEY": False,
        "TELNETCONSOLE_ENABLED": False,
        "REMOTE_CONTROL_ENABLED": False,
        "LOG_LEVEL": "WARNING",
        "SCHEDULER_PRIORITY_QUEUE": "scrapy.pqueues.ScrapyPriorityQueue",
        "ITEM_PIPELINES": {Store: 100},
    })
    process.crawl(Shop)
    process.start()
