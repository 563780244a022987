// Does one job; see `engine/jobs.ts`.

import type { Job, News } from "./engine/jobs";
import { loadTools } from "./engine/tools";

function tell(news: News<unknown>): void {
  postMessage(news);
}

onmessage = async ({ data: { kind, request, trace, world } }: MessageEvent<Job>) => {
  try {
    const { call } = await loadTools((share) => tell({ share }));
    if (world) call("openWorld", { name: world.name, scene: request.scene }, world.file);
    tell({ result: call(kind, request, trace) });
  } catch (error) {
    tell({ fault: error instanceof Error ? error.message : String(error) });
  }
};
