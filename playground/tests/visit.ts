// A visit to the built page, with the command beside it to compare against.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import type { BrowserContextOptions, Locator, Page } from "playwright-core";
import { launch, newPage, openFile, playFrames, showView, useManualFrames } from "../scripts/browser";
import { ROOT, serve } from "../scripts/site";
import type { Frame } from "../src/engine/types";
import type { Vec2 } from "../src/math";

const COMMAND =
  process.env.GENTLECAM ?? resolve(ROOT, "..", process.env.CARGO_TARGET_DIR ?? "target", "debug/gentlecam");
const [server, browser] = await Promise.all([serve(0), launch()]);
after(() => Promise.all([browser.close(), server.stop()]));

export const EXAMPLE = readFileSync(join(ROOT, "src/course.toml"), "utf8");

export const WALK = `t,x,y\n${Array.from({ length: 700 }, (_, row) => `${100 + row / 50},${row / 5},${Math.floor(row / 100)}`).join("\n")}\n`;
export const MAP = ".map canvas";
/** The map's pixels to a metre, until it is zoomed. */
export const SCALE = 8;

declare global {
  interface Window {
    shots: unknown[];
  }
}

export class Visit {
  constructor(
    readonly page: Page,
    private readonly faults: string[],
  ) {}

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  field(label: string): Locator {
    return this.page.getByLabel(label, { exact: true }).and(this.page.locator("input, select, textarea"));
  }

  view(name: string): Promise<void> {
    return showView(this.page, name);
  }

  /** What was drawn in each of so many frames. */
  async play<Shot = Frame>(count: number, milliseconds?: number): Promise<Shot[]> {
    await this.page.evaluate(() => (window.shots = []));
    await playFrames(this.page, count, milliseconds);
    return JSON.parse(await this.page.evaluate(() => JSON.stringify(window.shots))) as Shot[];
  }

  async shot<Shot = Frame>(count = 1, milliseconds?: number): Promise<Shot> {
    return (await this.play<Shot>(count, milliseconds)).at(-1) ?? assert.fail("nothing was drawn");
  }

  async type(label: string, text: string): Promise<void> {
    await this.field(label).fill(text);
    await this.field(label).press("Enter");
  }

  async number(label: string): Promise<number> {
    return Number(await this.field(label).inputValue());
  }

  async select(name: string): Promise<void> {
    await this.field("Items of the scene").selectOption({ label: name });
    await this.play(1, 0);
  }

  /** Both points are in pixels from the middle of the element. */
  async drag(selector: string, from: Vec2, to: Vec2): Promise<void> {
    const box = (await this.page.locator(selector).boundingBox()) ?? assert.fail(selector);
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    await this.page.mouse.move(x + from[0], y + from[1]);
    await this.page.mouse.down();
    await this.page.mouse.move(x + to[0], y + to[1], { steps: 3 });
    await this.page.mouse.up();
    await this.play(1, 0);
  }

  /** Over any unsaved work. */
  async openScene(content: string | Buffer, name = "level.toml"): Promise<void> {
    await openFile(this.page, "Open", name, content);
    const shown = this.page.locator("header").getByText(name);
    await shown.or(this.button("Go on")).first().waitFor();
    if (await this.button("Go on").isVisible()) await this.button("Go on").click();
    await shown.waitFor();
  }

  async openTrace(content: string | Buffer, name = "run.csv"): Promise<void> {
    await openFile(this.page, "Open trace", name, content);
    await this.page.getByLabel("Time in the trace").waitFor();
  }

  async drop(files: Record<string, string>): Promise<void> {
    await this.page.evaluate((given) => {
      const event = new Event("drop", { cancelable: true });
      const dropped = Object.entries(given).map(([name, text]) => new File([text], name));
      dispatchEvent(Object.assign(event, { dataTransfer: { files: dropped } }));
    }, files);
  }

  async downloadBytes(button = "Save"): Promise<Buffer> {
    if (process.env.FIREFOX) return this.offeredBytes(button);
    const started = this.page.waitForEvent("download");
    await this.button(button).click();
    return readFileSync(await (await started).path());
  }

  /** Firefox does not tell its driver of downloads, so the file is taken as the page offers it. */
  private async offeredBytes(button: string): Promise<Buffer> {
    const offered = await this.page.evaluateHandle(() => {
      const blobs: Blob[] = [];
      URL.createObjectURL = (blob) => (blobs.push(blob as Blob), "#");
      HTMLAnchorElement.prototype.click = () => undefined;
      return blobs;
    });
    await this.button(button).click();
    return Buffer.from(
      await offered.evaluate(async ([blob]) => [
        ...new Uint8Array((await blob?.arrayBuffer()) ?? new ArrayBuffer(0)),
      ]),
    );
  }

  async download(button?: string): Promise<string> {
    return (await this.downloadBytes(button)).toString();
  }

  placeholder(label: string): Promise<string | null> {
    return this.field(label).getAttribute("placeholder");
  }

  picture(selector = ".stage canvas"): Promise<string> {
    return this.page
      .locator(selector)
      .first()
      .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL("image/jpeg"));
  }

  /** In the same browser. */
  async newTab(): Promise<Visit> {
    return arrive(await this.page.context().newPage(), this.faults);
  }

  /** The message on show, or nothing. */
  async complaint(): Promise<string> {
    return (await this.page.locator("[role=alert] pre").allTextContents()).join("");
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.page.getByRole("navigation").waitFor();
  }
}

async function arrive(page: Page, faults: string[]): Promise<Visit> {
  page.on("pageerror", (error) => faults.push(String(error.stack)));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on(
    "request",
    (request) => request.url().replace("blob:", "").startsWith(server.url) || faults.push(request.url()),
  );
  await useManualFrames(page);
  await page.addInitScript(() => {
    window.shots = [];
    addEventListener("shot", (event) => window.shots.push((event as CustomEvent).detail));
  });
  await page.goto(server.url);
  await page.getByRole("navigation").waitFor();
  await playFrames(page, 1, 0);
  return new Visit(page, faults);
}

/** A test on a fresh page. It also fails on any script error, and on any request to another host. */
export function visit(
  name: string,
  body: (visit: Visit) => Promise<void>,
  options?: BrowserContextOptions,
): void {
  const cannotRun = process.env.FIREFOX && options?.reducedMotion;
  const skip = cannotRun ? "Firefox's driver cannot ask for reduced motion" : false;
  test(name, { skip }, async () => {
    const page = await newPage(browser, options);
    const faults: string[] = [];
    try {
      await body(await arrive(page, faults));
      assert.deepEqual(faults, []);
    } finally {
      await page.context().close();
    }
  });
}

/** Runs the command in a folder with these files. `written` is the text of any `out.toml`. */
export function command(
  line: string,
  files: Record<string, string | Buffer> = {},
): { stdout: string; stderr: string; written?: string } {
  const cwd = mkdtempSync(join(tmpdir(), "playground-"));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  const { stdout, stderr, error } = spawnSync(COMMAND, line.split(" "), { cwd, encoding: "utf8" });
  const written = existsSync(join(cwd, "out.toml")) ? readFileSync(join(cwd, "out.toml"), "utf8") : undefined;
  rmSync(cwd, { recursive: true });
  if (error)
    throw new Error(`${COMMAND} did not run; build it with \`cargo build -p gentlecam-cli\``, {
      cause: error,
    });
  return { stdout, stderr, written };
}

export function simulate(
  scene: string,
  trace: string | Buffer,
  world?: string,
): { rows: Record<string, string>[]; stdout: string; stderr: string } {
  const files = { "level.toml": scene, "run.csv": trace, "world.obj": world ?? "" };
  const { stdout, stderr } = command(
    `simulate level.toml run.csv${world ? " --world world.obj" : ""}`,
    files,
  );
  const [header = [], ...lines] = stdout
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  const rows = lines.map((cells) =>
    Object.fromEntries(header.map((column, index) => [column, cells[index] ?? ""])),
  );
  return { rows, stdout, stderr };
}

/** The numbers of a shot that the command prints too, as the same `f32`s. */
export function drawn({ t, camera, focus, timeScale, states, reasons }: Frame): unknown[] {
  return [
    t,
    ...[...camera.position, ...camera.rotation, ...focus, timeScale].map((value) => Math.fround(value) + 0),
    ...(states ?? ["", "", ""]),
    reasons.join("|"),
  ];
}

export function printed(row: Record<string, string> = {}): unknown[] {
  const columns = ["x", "y", "z", "qx", "qy", "qz", "qw", "focus_x", "focus_y", "focus_z", "time_scale"];
  return [
    Number(row.t),
    ...columns.map((column) => Math.fround(Number(row[column])) + 0),
    row.state_x,
    row.state_y,
    row.state_z,
    row.reasons,
  ];
}

export function assertNear(actual: number | undefined, expected: number, tolerance: number): void {
  assert.ok(
    Math.abs((actual ?? NaN) - expected) <= tolerance,
    `${actual} is not within ${tolerance} of ${expected}`,
  );
}
