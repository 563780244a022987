// The actions of a zone, a cue or a marker, and the settings of the chosen one.

import type { JSX } from "preact";
import type { Value } from "../../engine/types";
import { snap, type Vec2 } from "../../math";
import { fieldsOf, inUnits, namesIn, type Place, TIMING, titleOf } from "../../state/place";
import { editScene } from "../../state/scene";
import { currentFrame } from "../../state/session";
import { Button, Section } from "../../ui/controls";
import { Menu } from "../../ui/menu";
import { FieldEditor, Fields, Removable } from "./fields";
import { chosenAction, namesOf } from "./selection";
import { written } from "./shapes";

const EFFECTS = fieldsOf("Action")
  .map(({ name }) => name)
  .filter((name) => !TIMING.includes(name));

/** Values with which a new action visibly does something. None if the scene lacks what it needs. */
function starter(effect: string): Value | undefined {
  const [x = 0, y = 0, z = 0] = written(currentFrame().subject.map(Math.round));
  const [block] = namesIn("block");
  const starters: Record<string, Value | undefined> = {
    screen: [0.5, 0.5],
    distance: inUnits(16),
    rate: [2, 2, 2],
    guard_y: [0.1, 0.6],
    guard_z: inUnits([4, 30]),
    lock: ["y"],
    lock_at: { y },
    point_of_interest: { position: [x, y, z] },
    fov: 40,
    ortho_height: inUnits(16),
    rotate: { yaw: 20 },
    follow_track: {},
    shake: {
      radius: [
        [0, inUnits(0.3)],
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
                [2, inUnits(3)],
              ],
            },
          },
    custom: { tag: 1 },
    camera: namesIn("camera").at(-1),
    room: namesOf("room").findLast(Boolean),
  };
  return starters[effect];
}

export function effectsIn(group: Place): Place[] {
  return EFFECTS.map((name) => group.key(name)).filter(({ value }) => value !== undefined);
}

/** The tables that hold actions, each with a timing of its own. */
export function groupsOf(owner: Place): Place[] {
  return [owner, ...owner.key("action").items].filter((group) => effectsIn(group).length > 0);
}

/** When it starts, and when it begins to fade. */
export function timesOf(group: Place): Vec2 {
  const delay = Number(group.key("delay").current);
  return [delay, delay + Number(group.key("duration").current ?? Infinity)];
}

export function chosenActionOf(owner: Place): Place | undefined {
  const actions = groupsOf(owner).flatMap(effectsIn);
  return actions.find(({ path }) => path === chosenAction.value) ?? actions[0];
}

function choose(path: string): void {
  chosenAction.value = path;
}

export function Actions({ owner }: { owner: Place }): JSX.Element {
  const more = owner.key("action");
  const [actions, chosen] = [groupsOf(owner).flatMap(effectsIn), chosenActionOf(owner)];
  const group = chosen?.parent;
  const fellows = group ? effectsIn(group).filter(({ path }) => path !== chosen.path) : [];
  const spare = more.item(more.items.length);

  const add = (effect: string): void => {
    const own = owner.key(effect);
    const value = starter(effect);
    // In a cue, each comes after the others.
    const ends = groupsOf(owner).flatMap(timesOf).filter(Number.isFinite);
    const timing =
      owner.field.name === "cue" ? { delay: snap(Math.max(0, ...ends), 1e-4), duration: 1 } : undefined;
    const isApart = timing ?? own.value !== undefined;
    if (isApart ? spare.set({ ...timing, [effect]: value }) : own.set(value))
      choose((isApart ? spare.key(effect) : own).path);
  };

  const separate = (action: Place, from: Place): void => {
    const timing = Object.fromEntries(TIMING.map((name) => [name, from.key(name).value]));
    const moved = [
      ...spare.edits({ ...timing, [action.field.name]: action.value }),
      ...action.edits(undefined),
    ];
    if (editScene(moved)) choose(spare.key(action.field.name).path);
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
            onRemove={() =>
              (group.path !== owner.path && fellows.length === 0 ? group : chosen).set(undefined)
            }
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
