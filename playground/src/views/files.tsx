import { useSignal } from "@preact/signals";
import { Check, Download, FolderOpen, RotateCcw, Trash2, Undo2 } from "lucide";
import type { JSX } from "preact";
import {
  chooseFile,
  download,
  dropTrace,
  openVersion,
  saveCameraPath,
  saveScene,
  saveTrace,
} from "../state/files";
import { example } from "../state/level";
import { mayReplace } from "../state/notice";
import { asVersion, scene, type Version, warnings as sceneWarnings } from "../state/scene";
import { slot, usedSlots } from "../state/slot";
import { forget, recall } from "../state/storage";
import { isRecording, trace } from "../state/trace";
import { applyTyped, isTypedStale, revertTyped, strayDraft, type, typed } from "../state/typed";
import { Button, Section } from "../ui/controls";

const MOST_WARNINGS = 20;

function count(number: number, noun: string): string {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

function Warnings({ warnings }: { warnings: string[] }): JSX.Element {
  return (
    <>
      {warnings.slice(0, MOST_WARNINGS).map((warning) => (
        <pre key={warning} class="warning">
          {warning}
        </pre>
      ))}
      {warnings.length > MOST_WARNINGS && (
        <p class="hint">And {count(warnings.length - MOST_WARNINGS, "more warning")}.</p>
      )}
    </>
  );
}

function Source(): JSX.Element {
  const scrolled = useSignal(0);
  const isChanged = typed.value !== null;
  const text = typed.value ?? scene.value.text;
  return (
    <div class="workspace">
      <div class="toolbar">
        <h2>{isChanged ? "Typed, and not yet applied" : "The scene, as it will be saved"}</h2>
        {isTypedStale.value && <p class="hint">The scene has changed since. Applying keeps both.</p>}
        <span class="spacer" />
        <Button label="Revert" icon={Undo2} disabled={!isChanged} onClick={revertTyped} />
        <Button label="Apply" icon={Check} disabled={!isChanged} onClick={applyTyped} />
      </div>
      <div class="source">
        <pre aria-hidden="true" style={{ translate: `0 ${-scrolled.value}px` }}>
          {text
            .split("\n")
            .map((_, index) => index + 1)
            .join("\n")}
        </pre>
        <textarea
          aria-label="The scene's text"
          spellcheck={false}
          wrap="off"
          value={text}
          onScroll={(event) => (scrolled.value = event.currentTarget.scrollTop)}
          onInput={(event) => type(event.currentTarget.value)}
          onBlur={({ relatedTarget }) => {
            const isReverting = relatedTarget instanceof Element && relatedTarget.ariaLabel === "Revert";
            if (!isReverting) applyTyped();
          }}
        />
      </div>
    </div>
  );
}

function StrayText(): JSX.Element | null {
  const draft = strayDraft.value;
  return (
    draft && (
      <Section title="Typed, and never applied">
        <p class="hint">It was for {draft.name}. Typing in this scene discards it.</p>
        <div class="buttons">
          <Button
            label="Save the text"
            icon={Download}
            onClick={() => download(`typed-${draft.name}`, draft.text)}
          />
          <Button removes label="Discard the text" icon={Trash2} onClick={revertTyped} />
        </div>
      </Section>
    )
  );
}

/** Unsaved scenes of other tabs, open or closed. */
function OtherWork(): JSX.Element | null {
  const discards = useSignal(0);
  const others = usedSlots().flatMap((other) => {
    const version = other === slot ? undefined : asVersion(recall(`scene${other}`));
    return version && !version.isSaved && !version.isCopy && version.text !== scene.value.text
      ? [{ other, version }]
      : [];
  });
  const discard = async (other: string, { name, text }: Version): Promise<void> => {
    if (!(await mayReplace(`Another tab's changes to ${name}`, () => download(name, text)))) return;
    for (const key of ["scene", "used", "draft"]) forget(key + other);
    discards.value++;
  };
  return others.length === 0 ? null : (
    <Section key={discards.value} title="Unsaved in other tabs">
      {others.map(({ other, version }) => (
        <div key={other} class="inputs">
          <span class="file-name spacer">{version.name}</span>
          <Button label="Open a copy" icon={FolderOpen} onClick={() => void openVersion(version)} />
          <Button
            compact
            removes
            label={`Discard ${version.name}`}
            icon={Trash2}
            onClick={() => void discard(other, version)}
          />
        </div>
      ))}
    </Section>
  );
}

export function FilesView(): JSX.Element {
  const { name, zones, rooms, blocks, rails } = scene.value;
  const held = isRecording.value ? null : trace.value;
  return (
    <main class="view wide">
      <Source />
      <aside class="panel">
        <Section title="Scene">
          <p class="file-name">{name}</p>
          <p class="hint">
            {[
              count(zones.length, "zone"),
              count(rooms.length, "room"),
              count(blocks.length, "block"),
              count(rails.length, "rail"),
            ].join(", ")}
          </p>
          <div class="buttons">
            <Button label="Open scene" icon={FolderOpen} onClick={() => chooseFile("scene")} />
            <Button label="Save scene" icon={Download} onClick={saveScene} />
            <Button
              label="Example"
              hint="Open the example; Undo brings yours back"
              icon={RotateCcw}
              onClick={() => void openVersion(example.value)}
            />
          </div>
          <Warnings warnings={sceneWarnings.value} />
        </Section>
        <StrayText />
        <OtherWork />
        <Section title="Trace">
          {held && <p class="file-name">{held.name}</p>}
          <p class="hint">
            {held
              ? `${count(held.rows, "row")}, ${(held.end - held.start).toFixed(1)} s. Scrub through it in Play or Edit.`
              : "Record a run in Play, or open a trace or a recording from your own game."}
          </p>
          <div class="buttons">
            <Button label="Open trace" icon={FolderOpen} onClick={() => chooseFile("trace")} />
            <Button label="Save trace" icon={Download} disabled={!held} onClick={saveTrace} />
            <Button
              label="Camera path"
              hint="Save the camera's path as CSV"
              icon={Download}
              disabled={!held}
              onClick={saveCameraPath}
            />
            <Button removes label="Discard" icon={Trash2} disabled={!held} onClick={() => void dropTrace()} />
          </div>
          <Warnings warnings={held?.warnings ?? []} />
        </Section>
        <Section title="With the command">
          <pre class="code">{`gentlecam simulate ${name} ${held?.name ?? "run.csv"}`}</pre>
          <p class="hint">
            It gives the path that this page shows. You can drop a scene, a trace or an OBJ world anywhere on
            the page.
          </p>
        </Section>
      </aside>
    </main>
  );
}
