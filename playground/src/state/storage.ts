// Keeps the page's state in the browser, so that a reload loses nothing.

import { effect, type Signal, signal } from "@preact/signals";

const PREFIX = "gentlecam.";

export function recall(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** Whether it could be kept: storage may be full or switched off. */
export function keep(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function forget(key: string): void {
  if (recall(key) !== null) localStorage.removeItem(PREFIX + key);
}

export function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
    );
  } catch {
    return [];
  }
}

/** A setting that survives a reload. */
export function remembered<T extends string | number | boolean>(key: string, initial: T): Signal<T> {
  const stored = recall(key);
  const setting = signal(typeof stored === typeof initial ? (stored as T) : initial);
  let kept = setting.peek();
  effect(() => {
    // A default is never written, so that it can follow the system's preferences.
    if (setting.value !== kept) keep(key, (kept = setting.value));
  });
  return setting;
}
