import {
  Clapperboard,
  Columns2,
  Frame,
  LocateFixed,
  Maximize,
  MousePointer2,
  OctagonMinus,
  Pentagon,
  Spline,
  SquareDashed,
  Video,
} from "lucide";
import type { JSX } from "preact";
import { titleOf } from "../../state/place";
import { currentFrame } from "../../state/session";
import { tracePath } from "../../state/trace";
import { Button, Choice } from "../../ui/controls";
import { Stage } from "../play/stage";
import { Transport } from "../play/transport";
import { createCue, type Tool, TOOLS } from "./creation";
import { Inspector } from "./inspector";
import { LevelMap } from "./map";
import { Outline } from "./outline";
import { LISTS, namesOf, placeOf, selection } from "./selection";
import { Sequence } from "./sequence";
import { extremesOf } from "./shapes";
import { isFollowing, sheet, upright } from "./sheet";
import { chooseTool, placeInMiddle, tool } from "./sketch";

const LOOKS = {
  select: {
    icon: MousePointer2,
    hint: "Drag to move, resize or pan; scroll to zoom; double-click to put the hero there",
  },
  zone: { icon: SquareDashed, hint: "Draw a box that runs actions while the hero is inside" },
  pair: { icon: Columns2, hint: "Draw a trigger pair: on from one box until another" },
  room: { icon: Frame, hint: "Draw a box that the view stays inside" },
  polygon: { icon: Pentagon, hint: "Click each corner of a room, and then the first again" },
  camera: { icon: Video, hint: "Stand a camera that turns to the hero" },
  block: { icon: OctagonMinus, hint: "Draw a box that stops the camera" },
  rail: { icon: Spline, hint: "Draw a path for the camera" },
};

function pick(chosen: Tool, { detail: clicks }: MouseEvent): void {
  chooseTool(chosen);
  if (clicks > 0) return;
  placeInMiddle();
  document.querySelector<HTMLElement>(".map canvas")?.focus();
}

function showAll(): void {
  const items = LISTS.flatMap((list) => namesOf(list).map((_, index) => ({ list, index })));
  sheet.show([currentFrame().subject, ...items.flatMap(extremesOf), ...tracePath.value], true);
}

function MapTools(): JSX.Element {
  return (
    <div class="toolbar tools">
      {TOOLS.map((name) => (
        <Button
          key={name}
          label={titleOf(name)}
          {...LOOKS[name]}
          pressed={tool.value === name}
          onClick={(event) => pick(name, event)}
        />
      ))}
      <Button
        label="Cue"
        hint="Add a sequence that the game starts"
        icon={Clapperboard}
        onClick={createCue}
      />
      <span class="spacer" />
      <Choice
        label="Seen from"
        state={upright}
        options={[
          [1, "Side"],
          [2, "Top"],
        ]}
      />
      <Button
        compact
        label="Follow the hero"
        icon={LocateFixed}
        pressed={isFollowing.value}
        onClick={() => (isFollowing.value = !isFollowing.value)}
      />
      <Button compact label="Show everything" icon={Maximize} onClick={showAll} />
    </div>
  );
}

export function EditView(): JSX.Element {
  const item = selection.value;
  return (
    <main class="view edit">
      <div class="workspace">
        <div class="upper">
          <Outline />
          <div class="workspace">
            <Stage />
            <Transport withTimeline={false} />
          </div>
        </div>
        <MapTools />
        <LevelMap />
        {item?.list === "cue" && <Sequence key={item.index} cue={placeOf(item)} />}
      </div>
      <Inspector />
    </main>
  );
}
