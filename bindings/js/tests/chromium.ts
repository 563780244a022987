// Opens a page in a real browser, and waits for its answer.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { text } from "node:stream/consumers";

const FLAGS = "--headless --disable-gpu --no-first-run --disable-background-networking --disable-component-update";

/** A page that runs `script`, which returns its answer. */
export function pageOf(script: string): string {
  return `<script type="module">
    const report = (body) => fetch(location.hash.slice(1), { method: "POST", mode: "no-cors", body });
    (async () => { ${script} })().then((answer) => report(JSON.stringify(answer)), (error) => report(String(error)));
  </script>`;
}

/** The answer of such a page, as JSON, or else what it threw. */
export async function answerOf(url: string): Promise<string> {
  const server = createServer((request, response) => {
    void text(request).then((body) => server.emit("answer", body) && response.end());
  }).listen(0, "127.0.0.1");
  await once(server, "listening");

  const profile = await mkdtemp(join(tmpdir(), "gentlecam-"));
  const sandbox = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const page = `${url}#http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const browser = execFile(process.env.CHROMIUM ?? "chromium", [...FLAGS.split(" "), ...sandbox, `--user-data-dir=${profile}`, page]);
  const closed = once(browser, "close");
  try {
    return ((await once(server, "answer", { signal: AbortSignal.timeout(120_000) })) as [string])[0];
  } finally {
    server.close().closeAllConnections();
    browser.kill();
    await closed;
    await rm(profile, { recursive: true, maxRetries: 10 });
  }
}
