// The script time of a frame with 1,000 zones, in real animation frames.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { launch, newPage, openFile } from "./browser";
import { crowdedScene } from "./crowd";
import { ROOT, serve } from "./site";

const ZONES = 1000;
const FRAMES = 600;

declare global {
  interface Window {
    frameTimes: number[];
  }
}

function quantiles(times: number[], shares: number[]): string {
  const sorted = times.toSorted((a, b) => a - b);
  return shares
    .map((share) => `${100 * share}%: ${sorted[Math.floor(share * sorted.length)]?.toFixed(1)}`)
    .join(", ");
}

async function measureFrames(page: Page, name: string): Promise<void> {
  const collect = async (count: number): Promise<number[]> => {
    await page.evaluate(() => (window.frameTimes = []));
    await page.waitForFunction((least) => window.frameTimes.length >= least, count, {
      polling: 500,
      timeout: 0,
    });
    return page.evaluate(() => window.frameTimes);
  };
  await collect(120);
  const devtools = await page.context().newCDPSession(page);
  // The thread's own clock leaves out the time that other programs take.
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const times = await collect(FRAMES);
  const { metrics } = await devtools.send("Performance.getMetrics");
  await devtools.detach();
  const processor =
    (1000 * (metrics.find((metric) => metric.name === "ScriptDuration")?.value ?? NaN)) / times.length;
  console.log(
    `${name}: mean ${processor.toFixed(2)} ms of processor time; by the clock ${quantiles(times, [0.1, 0.5, 0.9])} ms`,
  );
}

/** In milliseconds of the page's own thread, in scripts. */
async function timed(page: Page, work: () => Promise<unknown>): Promise<number> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  await work();
  const { metrics } = await devtools.send("Performance.getMetrics");
  await devtools.detach();
  return 1000 * (metrics.find((metric) => metric.name === "ScriptDuration")?.value ?? NaN);
}

/** The pointer takes hold of a zone, and moves it in every frame. */
async function measureDrag(page: Page, stride: number): Promise<void> {
  const map = (await page.locator(".map canvas").boundingBox()) ?? assert.fail("The map is not shown.");
  const [x, y] = [map.x + map.width / 2, map.y + map.height / 2];
  await page.getByLabel("Items of the scene").selectOption({ label: "rope" });
  await page.mouse.move(x, y);
  await page.mouse.down();
  const name = await page.getByLabel("Name").inputValue();
  let gaps: number[] = [];
  const processor = await timed(page, async () => {
    gaps = await page.locator(".map canvas").evaluate(
      async (canvas, given) => {
        const times: number[] = [];
        for (let frame = 0; frame < given.count; frame++) {
          times.push(await new Promise(requestAnimationFrame));
          canvas.dispatchEvent(
            new PointerEvent("pointermove", {
              clientX: given.x + 10 + given.stride * (frame % 50),
              clientY: given.y,
            }),
          );
        }
        return times.slice(1).map((time, index) => time - (times[index] ?? 0));
      },
      { x, y, stride, count: FRAMES },
    );
  });
  console.log(
    `${stride > 0 ? "Dragging" : "Holding"} "${name}": mean ${(processor / FRAMES).toFixed(2)} ms of processor time; between frames ${quantiles(gaps, [0.5, 0.9, 0.99])} ms`,
  );
  console.log(`Letting go: ${(await timed(page, () => page.mouse.up())).toFixed(0)} ms of processor time`);
}

const [server, browser] = await Promise.all([serve(0), launch()]);
try {
  const page = await newPage(browser);
  await page.addInitScript(() => {
    const request = requestAnimationFrame.bind(window);
    window.frameTimes = [];
    window.requestAnimationFrame = (callback) =>
      request((now) => {
        const start = performance.now();
        callback(now);
        window.frameTimes.push(performance.now() - start);
      });
  });
  await page.goto(server.url);
  await openFile(
    page,
    "Open",
    "crowded.toml",
    crowdedScene(readFileSync(join(ROOT, "src/course.toml"), "utf8"), ZONES),
  );
  await page.getByText("crowded.toml", { exact: true }).waitFor();
  await page.getByLabel("Zones, rooms and blocks").check();
  console.log(
    `${ZONES} zones; Chromium ${browser.version()}; ${cpus().length} × ${cpus()[0]?.model}; load ${loadavg()[0]?.toFixed(1)}`,
  );
  await measureFrames(page, "Play, every overlay on");
  await page.getByRole("link", { name: "Edit" }).click();
  await page.getByRole("button", { name: "Show everything" }).click();
  await measureFrames(page, "Edit, every zone on the map");
  for (const stride of [0, 4]) await measureDrag(page, stride);
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
