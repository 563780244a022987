// Slow work, each piece in a worker of its own, so that the page goes on and the work can be stopped.

import type { Bytes } from "./module";
import type { NamedFile, ToolCalls } from "./tools";

type Kind = "audit" | "fit";

export interface Job<Name extends Kind = Kind> {
  kind: Name;
  request: Parameters<ToolCalls[Name]>[0];
  trace: Bytes;
  world: NamedFile | null;
}

export type News<Result> = { share: number } | { result: Result } | { fault: string };

/** Returns what stops it. */
export function start<Name extends Kind>(
  job: Job<Name>,
  hear: (news: News<ReturnType<ToolCalls[Name]>>) => void,
): () => void {
  const worker = new Worker("worker.js", { type: "module" });
  const stop = (): void => {
    worker.onmessage = worker.onerror = null;
    worker.terminate();
  };
  worker.onmessage = ({ data }: MessageEvent<Parameters<typeof hear>[0]>) => {
    if (!("share" in data)) stop();
    hear(data);
  };
  worker.onerror = () => hear({ fault: "Its part of the page did not load." });
  worker.postMessage(job);
  return stop;
}
