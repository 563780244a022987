import { effect, signal, untracked } from "@preact/signals";
import {
  Activity,
  Box,
  Download,
  FileText,
  FolderOpen,
  Gamepad2,
  Orbit,
  PencilRuler,
  Redo2,
  Undo2,
  X,
} from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { chooseFile, openFiles, saveScene } from "./state/files";
import { chooseLevel } from "./state/level";
import { notice, type Question, question } from "./state/notice";
import { canRedo, canUndo, isSaved, redo, scene, undo } from "./state/scene";
import { typed } from "./state/typed";
import { Button, Icon } from "./ui/controls";
import { EditView } from "./views/edit/view";
import { FilesView } from "./views/files";
import { OrbitView } from "./views/orbit/view";
import { PlayView } from "./views/play/view";
import { SpringView } from "./views/spring/view";

const VIEWS = [
  { hash: "#play", title: "Play", icon: Gamepad2, View: PlayView },
  { hash: "#3d", title: "3D", icon: Box, View: PlayView },
  { hash: "#edit", title: "Edit", icon: PencilRuler, View: EditView },
  { hash: "#orbit", title: "Orbit", icon: Orbit, View: OrbitView },
  { hash: "#spring", title: "Spring", icon: Activity, View: SpringView },
  { hash: "#files", title: "Files", icon: FileText, View: FilesView },
] as const;

const route = signal(location.hash);
addEventListener("hashchange", () => {
  route.value = location.hash;
  scrollTo(0, 0);
});

// The other views stay with the game that was last played.
effect(() => {
  const hash = route.value || "#play";
  if (hash === "#play" || hash === "#3d") untracked(() => chooseLevel(hash === "#3d"));
});

addEventListener("keydown", (event) => {
  if (event.key === "Escape") notice.value = null;
  if (!(event.ctrlKey || event.metaKey) || event.altKey || question.value) return;
  const field =
    event.target instanceof HTMLElement ? event.target.closest<HTMLElement>("textarea, [type=text]") : null;
  const key = event.key.toLowerCase();
  const isTyping = field instanceof HTMLTextAreaElement && typed.value !== null;
  if (key === "s") {
    // Leaving a field applies what was typed in it.
    field?.blur();
    saveScene();
  } else if (key === "o") chooseFile("scene");
  else if (key === "z" && !isTyping) (event.shiftKey ? redo : undo)();
  else if (key === "y" && !isTyping) redo();
  else return;
  event.preventDefault();
});

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (files.length === 0) return;
  event.preventDefault();
  void openFiles(files);
});

function SceneBar(): JSX.Element {
  return (
    <div class="scene-bar">
      <span class="file-name">{scene.value.name}</span>
      {!isSaved.value && <span class="badge">Unsaved</span>}
      <Button
        compact
        label="Undo"
        hint="Undo (Ctrl+Z)"
        icon={Undo2}
        disabled={!canUndo.value}
        onClick={undo}
      />
      <Button
        compact
        label="Redo"
        hint="Redo (Ctrl+Shift+Z)"
        icon={Redo2}
        disabled={!canRedo.value}
        onClick={redo}
      />
      <Button
        label="Open"
        hint="Open a scene (Ctrl+O)"
        icon={FolderOpen}
        onClick={() => chooseFile("scene")}
      />
      <Button
        label="Save"
        hint="Save the scene (Ctrl+S)"
        class="primary"
        icon={Download}
        onClick={saveScene}
      />
    </div>
  );
}

function Notice(): JSX.Element | null {
  if (!notice.value) return null;
  return (
    <div class="notice" role="alert">
      <strong>{notice.value.title}</strong>
      <Button compact label="Dismiss" hint="Dismiss (Esc)" icon={X} onClick={() => (notice.value = null)} />
      <pre>{notice.value.detail}</pre>
    </div>
  );
}

function Warning({ work, save, answer }: Question): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const saveFirst = (): void => {
    save();
    answer(true);
  };
  return (
    <dialog ref={dialog} aria-label="Unsaved work" onCancel={() => answer(false)}>
      <h2>Unsaved work</h2>
      <p>{work} would be lost.</p>
      <div class="toolbar">
        <Button label="Cancel" onClick={() => answer(false)} />
        <Button label="Go on" onClick={() => answer(true)} />
        <Button class="primary" label="Save first" onClick={saveFirst} />
      </div>
    </dialog>
  );
}

export function App(): JSX.Element {
  const shown = VIEWS.find(({ hash }) => hash === route.value) ?? VIEWS[0];
  return (
    <>
      <header>
        <h1>
          <img src="icon.svg" alt="" width={22} height={22} />
          Gentlecam <span>playground</span>
        </h1>
        <nav aria-label="Views">
          {VIEWS.map(({ hash, title, icon }) => (
            <a key={hash} href={hash} aria-current={hash === shown.hash ? "page" : undefined}>
              <Icon shape={icon} />
              {title}
            </a>
          ))}
        </nav>
        <SceneBar />
      </header>
      <shown.View />
      <Notice />
      {question.value && <Warning {...question.value} />}
    </>
  );
}
