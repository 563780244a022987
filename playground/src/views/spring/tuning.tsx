// The spring's settings, and what they give.

import { RotateCcw, Timer } from "lucide";
import type { JSX } from "preact";
import { brief, snap } from "../../math";
import { Place, RIGS } from "../../state/place";
import { liveCamera } from "../../state/session";
import { toToml } from "../../state/values";
import { Button, Section } from "../../ui/controls";
import { Slider } from "../../ui/slider";
import { Snippet } from "../../ui/snippet";
import * as spring from "./model";

const { INITIAL, weights, deadline, tolerance, meetDeadline, setWeights } = spring;

function retune(setting: typeof deadline, value: number): void {
  setting.value = value;
  meetDeadline();
}

function SpringSnippet(): JSX.Element {
  const camera = Place.camera(liveCamera.value);
  const rig = camera.key(RIGS.find((name) => camera.key(name).isPresent) ?? "orbit");
  const [{ name }, toml] = [rig.field, `spring = ${toToml({ ...weights.value })}`];
  if (name === "orbit" || name === "aim")
    return (
      <Snippet
        toml={toml}
        changes={spring.springChanges(rig, weights.value)}
        about={`It goes in the camera's [${name}].`}
      />
    );
  const key = name === "map" ? "rate" : rig.key("law").current === "spring" ? "bind_rate" : "reframe_rate";
  const rate = Number(spring.omega.value.toPrecision(6));
  const about = `The scene's ${name} takes only this spring's angular frequency, and never bounces. Both lines go in its [${name}].`;
  return <Snippet toml={`# ${toml}\n${key} = ${rate}`} changes={rig.key(key).edits(rate)} about={about} />;
}

export function Tuning(): JSX.Element {
  const percent = snap(100 * tolerance.value, 1e-6);
  return (
    <aside class="panel">
      <Section title="Weights">
        <Slider
          logarithmic
          label="Stiffness"
          value={weights.value.stiffness}
          initial={INITIAL.stiffness}
          range={[0.1, 20000]}
          onChange={(value) => setWeights({ ...weights.value, stiffness: value })}
        />
        <Slider
          logarithmic
          label="Damping"
          value={weights.value.damping}
          initial={INITIAL.damping}
          range={[0.2, 300]}
          onChange={(value) => setWeights({ ...weights.value, damping: value })}
        />
      </Section>
      <Section title="Tune by deadline">
        <Slider
          logarithmic
          label="Deadline"
          unit="s"
          value={deadline.value}
          initial={INITIAL.deadline}
          range={[0.1, 10]}
          onChange={(value) => retune(deadline, value)}
        />
        <Slider
          logarithmic
          label="Tolerance"
          unit="%"
          value={percent}
          initial={100 * INITIAL.tolerance}
          range={[0.01, 20]}
          onChange={(value) => retune(tolerance, value / 100)}
        />
        <div class="inputs">
          <Button class="primary spacer" label="Meet the deadline" icon={Timer} onClick={meetDeadline} />
          <Button label="Reset" icon={RotateCcw} onClick={spring.reset} />
        </div>
      </Section>
      <Section title="Result">
        <dl class="facts">
          <dt>Frequency</dt>
          <dd>{brief(spring.omega.value / (2 * Math.PI))} Hz</dd>
          <dt>Damping ratio</dt>
          <dd>{brief(spring.dampingRatio.value)}</dd>
          <dt>Overshoot</dt>
          <dd>{(100 * spring.overshoot.value).toFixed(1)}%</dd>
          <dt>Within {percent}% after</dt>
          <dd>{spring.settlingTime.value.toFixed(2)} s</dd>
        </dl>
        <SpringSnippet />
      </Section>
    </aside>
  );
}
