// Files coming in from the designer's disk, and going out to it.

import { call } from "../engine/engine";
import type { Bytes } from "../engine/module";
import { openWorld } from "./level";
import { attempt, mayReplace, type Notice, notice } from "./notice";
import { isSaved, markSaved, openScene, scene, settle, type Version } from "./scene";
import {
  discardTrace,
  heldFile,
  isRecording,
  isTraceSaved,
  markTraceSaved,
  openTrace,
  record,
  stopRecording,
  trace,
} from "./trace";
import { typed } from "./typed";

/** Beyond what any file may be, so that the readers give the reason. */
const MOST_BYTES = 64 * 2 ** 20 + 1;
/** In the order in which they are opened, since each is read in the light of those before. */
const ENDINGS = { scene: ".toml", world: ".obj", trace: ".csv,.tsv,.txt,.gcar" };

export type FileKind = keyof typeof ENDINGS;

export function download(name: string, file: Bytes): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function saveScene(): void {
  settle();
  const { name, text, form } = scene.value;
  download(name, form === 0 ? text : new Uint8Array(call("encode", { text, form })));
  markSaved();
}

function traceStem(): string {
  return trace.value?.name.replace(/\.[^.]*$/, "") ?? "run";
}

/** A trace goes out as it came in, with any columns of the game's own. A game's recording becomes a trace. */
export function saveTrace(): void {
  if (isRecording.value) stopRecording();
  if (trace.value?.isRecording) download(`${traceStem()}.csv`, call("traceText", {}));
  else if (heldFile.value) download(heldFile.value.name, heldFile.value.file);
  markTraceSaved();
}

export function saveCameraPath(): void {
  attempt("The camera's path was not saved", () =>
    download(`${traceStem()}-camera.csv`, call("cameraText", {})),
  );
}

async function mayReplaceScene(): Promise<boolean> {
  const { name } = scene.value;
  const save = (): void => {
    if (!isSaved.value) saveScene();
    if (typed.value !== null) download(`typed-${name}`, typed.value);
  };
  return (isSaved.value && typed.value === null) || mayReplace(`Your changes to ${name}`, save);
}

async function mayReplaceTrace(): Promise<boolean> {
  return (isTraceSaved.value && !isRecording.value) || mayReplace("The run that you recorded", saveTrace);
}

export async function startRecording(): Promise<void> {
  if (await mayReplaceTrace()) record();
}

export async function dropTrace(): Promise<void> {
  if (await mayReplaceTrace()) discardTrace();
}

export async function openVersion(version: Version): Promise<void> {
  if (await mayReplaceScene()) openScene(version.name, version.text, version);
}

async function openFile(file: File, kind: FileKind): Promise<void> {
  let bytes: Bytes;
  try {
    bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
  } catch (error) {
    notice.value = { title: `${file.name} was not opened`, detail: String(error) };
    return;
  }
  if (kind === "world") await openWorld({ name: file.name, file: bytes });
  else if (kind === "scene" && (await mayReplaceScene())) openScene(file.name, bytes);
  else if (kind === "trace" && (await mayReplaceTrace())) openTrace(file.name, bytes);
}

/** One file's success does not hide another's failure. */
export async function openFiles(files: File[]): Promise<void> {
  const kinds = Object.keys(ENDINGS) as FileKind[];
  const kindOf = ({ name }: File): FileKind =>
    kinds.find((kind) => name.toLowerCase().endsWith(ENDINGS[kind])) ?? "trace";
  const failures: Notice[] = [];
  for (const kind of kinds) {
    const [first, ...others] = files.filter((file) => kindOf(file) === kind);
    notice.value = null;
    if (first) await openFile(first, kind);
    const refused = others.map(({ name }) => ({
      title: `${name} was not opened`,
      detail: `The page holds one ${kind}.`,
    }));
    failures.push(...[notice.peek() ?? [], refused].flat());
  }
  const joined = (part: keyof Notice, between: string): string =>
    failures.map((one) => one[part]).join(between);
  notice.value =
    failures.length > 0 ? { title: joined("title", "; "), detail: joined("detail", "\n") } : null;
}

export function chooseFile(kind: FileKind): void {
  const input = document.createElement("input");
  input.type = "file";
  input.accept = ENDINGS[kind];
  input.onchange = () => {
    const file = input.files?.[0];
    if (file) void openFile(file, kind);
  };
  input.click();
}
