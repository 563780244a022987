import { Download, FolderOpen, RotateCcw, SquareDashed } from "lucide";
import type { JSX } from "preact";
import { chooseFile, download, openVersion } from "../../state/files";
import { openWorld, ownWorld, VILLAGE, wantsDepth, world } from "../../state/level";
import { faults, isAutoplaying, overlays, showsEffects } from "../../state/options";
import { Place, presetChanges, PRESETS, titleOf } from "../../state/place";
import { beside, rivals } from "../../state/rival";
import { editScene } from "../../state/scene";
import { liveCamera } from "../../state/session";
import { isReplaying } from "../../state/trace";
import { Button, Section, Switch } from "../../ui/controls";
import { Menu } from "../../ui/menu";
import { Row } from "../edit/fields";
import { Audit, Fit } from "./review";
import { Stage } from "./stage";
import { Transport } from "./transport";

function Player(): JSX.Element {
  return (
    <Section title="Player">
      <Switch label="Autoplay" state={isAutoplaying} />
      {wantsDepth.value ? (
        <p class="hint">
          <kbd>W</kbd> <kbd>A</kbd> <kbd>S</kbd> <kbd>D</kbd> run, <kbd>Space</kbd> jumps and <kbd>F</kbd>{" "}
          locks on. Drag to look and scroll to zoom. Or use a gamepad.
        </p>
      ) : (
        <p class="hint">
          <kbd>←</kbd> <kbd>→</kbd> run and <kbd>Space</kbd> jumps, also in the air and off walls. Or use a
          gamepad.
        </p>
      )}
    </Section>
  );
}

function Camera(): JSX.Element {
  const camera = Place.camera(liveCamera.value);
  const [preset, framing] = [camera.key("preset").value, camera.key("framing")];
  const addZones = (): void => {
    if (framing.set({ dead_zone: [0.05, 0.05, 0.05, 0.05], soft_zone: [0.2, 0.2, 0.25, 0.25] }))
      overlays.framing.value = true;
  };
  return (
    <Section title="Camera">
      <Row label="Preset">
        <Menu
          label="Preset"
          value={typeof preset === "string" ? preset : ""}
          none={preset ? undefined : "None"}
          options={PRESETS}
          text={titleOf}
          onChange={(name) => editScene(presetChanges(camera, name))}
        />
      </Row>
      <Row label="Beside it">
        <Menu
          label="Beside it"
          value={beside.value}
          none="Nothing"
          options={[...rivals.value.keys()]}
          text={(option) => rivals.value.get(option) ?? ""}
          onChange={(option) => (beside.value = option)}
        />
      </Row>
      {["framing", "map", "eyes"].every((key) => !camera.key(key).isPresent) && (
        <Button label="Add dead and soft zones" icon={SquareDashed} onClick={addZones} />
      )}
      {wantsDepth.value && camera.key("runner").isPresent && (
        <Button
          label="Open the 3D example"
          hint="This scene's camera is side-on"
          icon={RotateCcw}
          onClick={() => void openVersion(VILLAGE)}
        />
      )}
    </Section>
  );
}

function World(): JSX.Element {
  const held = world.value;
  return (
    <Section title="World">
      <Switch label="Casts" hint="Show the camera's casts from above" state={overlays.casts} />
      <p class="file-name">{held?.name}</p>
      <div class="buttons">
        <Button
          label="Open OBJ"
          hint="Or drop one on the page"
          icon={FolderOpen}
          onClick={() => chooseFile("world")}
        />
        {ownWorld.value ? (
          <Button label="Village" icon={RotateCcw} onClick={() => void openWorld(null)} />
        ) : (
          <Button
            label="Save OBJ"
            hint="For the command's --world"
            icon={Download}
            disabled={!held}
            onClick={() => held && download(held.name, held.file)}
          />
        )}
      </div>
    </Section>
  );
}

export function PlayView(): JSX.Element {
  return (
    <main class="view play">
      <div class="workspace">
        <Stage />
        <Transport withTimeline />
      </div>
      <aside class="panel">
        {!isReplaying.value && <Player />}
        <Camera />
        {isReplaying.value && <Audit />}
        {isReplaying.value && <Fit />}
        {wantsDepth.value && <World />}
        <Section title="Trouble">
          <Switch label="Jitter" hint="The position trembles by up to 6 cm" state={faults.jitter} />
          <Switch label="Pops" hint="The position leaps up to 1.2 m every 1.5 s" state={faults.pops} />
          <Switch label="Hitches" hint="A frame of 250 ms every 2 s" state={faults.hitches} />
          <Switch label="Low frame rate" hint="At most 12 frames a second" state={faults.lowFrameRate} />
        </Section>
        <Section title="Overlays">
          <Switch label="Base position" state={overlays.base} />
          <Switch label="Guards" state={overlays.guards} />
          <Switch label="Dead and soft zones" state={overlays.framing} />
          <Switch label="Focus" state={overlays.focus} />
          <Switch label="Axis states" state={overlays.states} />
          <Switch label="Reasons" state={overlays.reasons} />
          <Switch label="Live actions" state={overlays.actions} />
          <Switch label="Zones, rooms and blocks" state={overlays.level} />
          <Switch label="Shake and distortion" state={showsEffects} />
        </Section>
      </aside>
    </main>
  );
}
