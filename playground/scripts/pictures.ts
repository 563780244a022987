// Takes a screenshot of every view, wide and narrow, into `pictures`, and makes the README's animation with ImageMagick.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { launch, newPage, playFrames, showView, TABLET, useManualFrames } from "./browser";
import { ROOT, serve } from "./site";

/** In hundredths of a second, a GIF's own unit. */
const FRAME = 7;

async function screenshots(page: Page): Promise<void> {
  const take = async (name: string, frames = 6): Promise<void> => {
    await playFrames(page, frames, 50);
    await page.evaluate(() => scrollTo(0, 0));
    await page.screenshot({
      path: join(ROOT, "pictures", `${name}-${page.viewportSize()?.width}.png`),
      fullPage: true,
    });
  };
  const press = (name: string): Promise<void> => page.getByRole("button", { name, exact: true }).click();
  const select = (label: string): Promise<unknown> =>
    page.getByLabel("Items of the scene").selectOption({ label });

  await press("Record");
  await take("play", 275);
  await press("Stop");
  await showView(page, "Edit");
  await select("rope");
  await page.getByLabel("Blend", { exact: true }).fill("0");
  await showView(page, "Play");
  await page.getByLabel("Beside it").selectOption({ label: "Platformer preset" });
  await press("Find gentler settings");
  await page.getByText("Before").or(page.locator(".warning")).waitFor();
  await page.locator(".findings button").first().click();
  await take("review");
  await page.getByLabel("Beside it").selectOption("");
  await press("Undo");
  await page.getByLabel("Live", { exact: true }).check();

  await showView(page, "3D");
  await page.getByLabel("Casts").check();
  await press("Resume");
  await take("3d", 62);
  await showView(page, "Edit");
  await select("arrival");
  await press("Restart");
  await press("Try it");
  await take("cue", 25);

  await showView(page, "Play");
  await press("Add dead and soft zones");
  await showView(page, "Edit");
  await select("chimney");
  for (const tool of ["Camera", "Polygon"])
    await page.getByRole("button", { name: tool, exact: true }).press("Enter");
  await take("edit");
  for (const view of ["Orbit", "Spring", "Files"]) {
    await showView(page, view);
    await take(view.toLowerCase());
  }
}

async function animation(page: Page): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "playground-"));
  const files: string[] = [];
  const film = async (count: number, act?: (frame: number) => Promise<void>): Promise<void> => {
    for (let frame = 0; frame < count; frame++) {
      await act?.(frame);
      await playFrames(page, 2, 5 * FRAME);
      const path = join(folder, `${files.length}.png`);
      await page.screenshot({ path });
      files.push(path);
    }
  };

  await playFrames(page, 280, 25);
  await film(34);
  await showView(page, "Edit");
  await page.getByLabel("Items of the scene").selectOption({ label: "rope" });
  await playFrames(page, 1, 0);
  const map = await page.locator(".map canvas").boundingBox();
  if (!map) throw new Error("The map is not shown.");
  const [x, y] = [map.x + map.width / 2 + 72, map.y + map.height / 2];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await film(18, (frame) => page.mouse.move(x + 5 * frame, y));
  await page.mouse.up();
  await film(8);
  await page.getByRole("button", { name: "Undo" }).click();
  await showView(page, "3D");
  await page.getByLabel("Casts").check();
  await playFrames(page, 140, 50);
  await film(30);

  // One palette for all frames keeps still parts from flickering.
  const shrink = ["-resize", "770x", "+dither", "+remap", "-layers", "Optimize"];
  execFileSync("convert", [
    "-delay",
    String(FRAME),
    ...files,
    ...shrink,
    join(ROOT, "../docs/images/playground.gif"),
  ]);
  rmSync(folder, { recursive: true });
}

const [server, browser] = await Promise.all([serve(0), launch()]);
try {
  for (const [take, options] of [
    [screenshots, {}],
    [screenshots, { viewport: TABLET }],
    [animation, { viewport: { width: 1100, height: 640 } }],
  ] as const) {
    const page = await newPage(browser, options);
    await useManualFrames(page);
    await page.goto(server.url);
    await page.getByRole("navigation").waitFor();
    await take(page);
  }
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
