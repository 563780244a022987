// Opens the built page in Chromium, or in the Firefox that FIREFOX names, for the tests, the benchmark and the pictures.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, type BrowserContextOptions, chromium, firefox, type Page } from "playwright-core";

/** What a 1366 × 768 screen leaves for the page. */
export const LAPTOP = { width: 1366, height: 660 };
export const TABLET = { width: 768, height: 950 };

declare global {
  interface Window {
    /** Plays `count` frames of `milliseconds` each, under `useManualFrames`. */
    playFrames: (count: number, milliseconds: number) => Promise<void>;
  }
}

export function launch(): Promise<Browser> {
  // Without a window Firefox has no WebGL.
  if (process.env.FIREFOX)
    return firefox.launch({
      channel: "moz-firefox",
      executablePath: process.env.FIREFOX,
      headless: false,
      firefoxUserPrefs: { "focusmanager.testmode": true },
    });
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("Put `chromium` on the PATH, or name a browser in CHROMIUM.");
  return chromium.launch({
    executablePath,
    chromiumSandbox: process.getuid?.() !== 0,
    args: ["--disable-background-networking", "--disable-gpu"],
  });
}

export async function newPage(browser: Browser, options: BrowserContextOptions = {}): Promise<Page> {
  const context = await browser.newContext({ viewport: LAPTOP, ...options });
  // tsx wraps named functions in a helper, which the functions sent to the page then expect there.
  await context.addInitScript("window.__name = (named) => named");
  context.setDefaultTimeout(90_000);
  return context.newPage();
}

/** Frames then come only from `playFrames`, so that a run is the same on a slow machine. */
export async function useManualFrames(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const nextPaint = requestAnimationFrame.bind(window);
    let waiting: FrameRequestCallback[] = [];
    let now = 0;
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    window.playFrames = async (count, milliseconds) => {
      // A canvas learns its size only after layout.
      await new Promise((resolve) => nextPaint(() => setTimeout(resolve)));
      for (let frame = 0; frame < count; frame++) {
        const due = waiting;
        waiting = [];
        now += milliseconds;
        for (const callback of due) callback(now);
        await Promise.resolve();
      }
    };
  });
}

export function playFrames(page: Page, count: number, milliseconds = 1000 / 60): Promise<void> {
  return page.evaluate((given) => window.playFrames(given.count, given.milliseconds), {
    count,
    milliseconds,
  });
}

export async function showView(page: Page, name: string): Promise<void> {
  await page.getByRole("navigation").getByRole("link", { name }).click();
  await page.locator("[aria-current]", { hasText: name }).waitFor();
  if (name === "3D") await page.getByRole("region", { name: "World" }).getByText(/\.obj/).waitFor();
  await playFrames(page, 1, 0);
}

/** Opens a file by the button of that name. */
export async function openFile(
  page: Page,
  button: string,
  name: string,
  content: string | Buffer,
): Promise<void> {
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: button, exact: true }).click();
  await (await chooser).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}
