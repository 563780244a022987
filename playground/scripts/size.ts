// Fails unless all that a first visit fetches, compressed, is under the limit.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { launch, newPage } from "./browser";
import { DIST, serve } from "./site";

const LIMIT = 1_000_000;

const [server, browser] = await Promise.all([serve(0), launch()]);
const fetched = new Set(["index.html"]);
try {
  const page = await newPage(browser);
  page.on("request", (request) => fetched.add(basename(request.url())));
  await page.goto(server.url, { waitUntil: "networkidle" });
  await page.getByRole("navigation").waitFor();
} finally {
  await Promise.all([browser.close(), server.stop()]);
}

let total = 0;
for (const name of readdirSync(DIST)) {
  const size = gzipSync(readFileSync(join(DIST, name))).length;
  console.log(`${String(size).padStart(8)}  ${name}${fetched.has(name) ? "" : ", when it is needed"}`);
  total += fetched.has(name) ? size : 0;
}
console.log(`${String(total).padStart(8)}  bytes gzipped on a first visit; the limit is ${LIMIT}`);
process.exitCode = total < LIMIT ? 0 : 1;
