// The actions of a zone, a cue or a marker, and the settings of the chosen one.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Value } from "../../engine/types";
import { currentFrame } from "../../state/session";
import { Button, Section } from "../../ui/controls";
import { FieldEditor, Fields, Menu, Removable } from "./fields";
import { apply, fieldsOf, namesIn, type Place, titleOf } from "./place";
import { inFile } from "./shapes";

const TIMING = ["blend", "blend_in", "blend_out", "delay", "duration", "priority"];
const EFFECTS = fieldsOf("Action")
  .map(({ name }) => name)
  .filter((name) => !TIMING.includes(name));

/** Values with which a new action visibly does something. None if the scene lacks what it needs. */
function starter(effect: string): Value | undefined {
  const [x, y, z] = inFile(currentFrame().subject.with(2, 0).map(Math.round));
  const [block] = namesIn("block");
  const starters: Record<string, Value | undefined> = {
    screen: [0.5, 0.5],
    distance: 16,
    rate: [2, 2, 2],
    guard_y: [0.1, 0.6],
    guard_z: [4, 30],
    lock: ["y"],
    lock_at: { y },
    point_of_interest: { position: [x, y, z] },
    fov: 40,
    ortho_height: 16,
    rotate: { yaw: 20 },
    follow_track: {},
    shake: {
      radius: [
        [0, 0.3],
        [0.6, 0],
      ],
    },
    time_scale: [
      [0, 0.3],
      [1, 1],
    ],
    overlay: { size: 0.6 },
    rail: namesIn("rail").at(-1),
    move_block:
      block === undefined
        ? undefined
        : {
            block,
            offset: {
              y: [
                [0, 0],
                [2, 3],
              ],
            },
          },
    custom: { tag: 1 },
    camera: namesIn("camera").at(-1),
    room: namesIn("room").at(-1),
  };
  return starters[effect];
}

function effectsIn(group: Place): Place[] {
  return EFFECTS.map((name) => group.key(name)).filter(({ value }) => value !== undefined);
}

export function Actions({ owner }: { owner: Place }): JSX.Element {
  const [chosenPath, choose] = useState("");
  const more = owner.key("action");
  const actions = [owner, ...more.items].flatMap(effectsIn);
  const chosen = actions.find(({ path }) => path === chosenPath) ?? actions[0];
  const group = chosen?.parent;
  const fellows = group ? effectsIn(group).filter(({ path }) => path !== chosen.path) : [];
  const spare = more.item(more.items.length);

  const add = (effect: string): void => {
    const own = owner.key(effect);
    const value = starter(effect);
    if (own.value === undefined ? own.set(value) : spare.set({ [effect]: value })) {
      choose((own.value === undefined ? own : spare.key(effect)).path);
    }
  };

  const separate = (action: Place, from: Place): void => {
    const timing = Object.fromEntries(TIMING.map((name) => [name, from.key(name).value]));
    const moved = [
      ...spare.edits({ ...timing, [action.field.name]: action.value }),
      ...action.edits(undefined),
    ];
    if (apply(moved)) choose(spare.key(action.field.name).path);
  };

  return (
    <>
      <Section title="Actions">
        <div class="chips">
          {actions.map(({ path, field }) => (
            <Button
              key={path}
              label={titleOf(field.name)}
              pressed={path === chosen?.path}
              onClick={() => choose(path)}
            />
          ))}
          <Menu
            label="Add an action"
            value=""
            none="Add…"
            options={EFFECTS.filter((name) => starter(name) !== undefined)}
            text={titleOf}
            onChange={add}
          />
        </div>
      </Section>
      {chosen && group && (
        <>
          <Removable
            key={chosen.path}
            title={titleOf(chosen.field.name)}
            onRemove={() => (group !== owner && fellows.length === 0 ? group : chosen).set(undefined)}
          >
            <p class="hint">{chosen.field.about}.</p>
            <FieldEditor place={chosen} />
          </Removable>
          <Section title="Timing">
            <Fields places={TIMING.map((name) => group.key(name))} />
            {fellows.length > 0 && (
              <>
                <p class="hint">Shared with {fellows.map(({ field }) => titleOf(field.name)).join(", ")}.</p>
                <Button label="Give it its own timing" onClick={() => separate(chosen, group)} />
              </>
            )}
          </Section>
        </>
      )}
    </>
  );
}
