"""A made-up bank for the four frameworks' examples. It prints each refund, and forgets them when it ends."""

import json
from http.server import BaseHTTPRequestHandler, HTTPServer

receipts: dict[str, str] = {}


class Bank(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        refund = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        receipts[refund["order"]] = f"R-{len(receipts) + 1}"
        print(f"Paid {refund['won']:,} won for order {refund['order']}.", flush=True)
        self.answer(refund["order"])

    def do_GET(self) -> None:
        self.answer(self.path.removeprefix("/refunds/"))

    def answer(self, order: str) -> None:
        self.send_response(200 if order in receipts else 404)
        self.end_headers()
        self.wfile.write(json.dumps({"receipt": receipts.get(order)}).encode())


if __name__ == "__main__":
    HTTPServer(("127.0.0.1", 8070), Bank).serve_forever()
