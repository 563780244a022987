// What the audit finds in the trace, and the settings that suit it.

import { useSignal, useSignalEffect } from "@preact/signals";
import { Check, Wand2, X } from "lucide";
import type { JSX } from "preact";
import type { Audited, Finding, Fitted } from "../../engine/tools";
import { brief } from "../../math";
import { isRunning } from "../../state/options";
import { audit, auditBoth, fit, fittedText, rivalAudit, startFit, stopFit } from "../../state/review";
import { editText, scene } from "../../state/scene";
import { seekTime, trace } from "../../state/trace";
import { Button, Section } from "../../ui/controls";
import { Slider } from "../../ui/slider";

const MOST_FINDINGS = 50;
const OFF_BASE = 0.18;
const FIGURES: [string, (audited: Audited) => number][] = [
  ["RMS acceleration", ({ rmsAcceleration }) => rmsAcceleration],
  ["Peak acceleration", ({ peakAcceleration }) => peakAcceleration],
  ["Travel", ({ travel }) => travel],
  ["Turning, °", ({ turning }) => turning],
  ["Findings", ({ findings }) => findings.length],
];

function Figures({ heads, rows }: { heads: string[]; rows: [string, (number | string)[]][] }): JSX.Element {
  return (
    <table class="figures">
      {heads.length > 1 && (
        <thead>
          <tr>
            <td />
            {heads.map((head) => (
              <th key={head}>{head}</th>
            ))}
          </tr>
        </thead>
      )}
      <tbody>
        {rows.map(([title, values]) => (
          <tr key={title}>
            <th scope="row">{title}</th>
            {values.map((value, column) => (
              <td key={column}>{value}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function jumpTo({ t }: Finding): void {
  isRunning.value = false;
  seekTime(t);
}

export function Audit(): JSX.Element {
  useSignalEffect(auditBoth);
  const news = audit.value;
  const results = [news, rivalAudit.value].flatMap((one) => (one && "result" in one ? one.result : []));
  const findings = news && "result" in news ? news.result.findings : undefined;
  return (
    <Section title="Audit">
      {trace.value?.isRecording && (
        <p class="hint">
          {trace.value.isExact
            ? "The game's recording, replayed bit for bit."
            : "The scene has changed since the recording, so it plays as a trace."}
        </p>
      )}
      {!news && <p class="hint">Playing the trace through…</p>}
      {news && "fault" in news && <pre class="warning">{news.fault}</pre>}
      {findings && (
        <>
          <Figures
            heads={["Scene", "Beside"].slice(0, results.length)}
            rows={FIGURES.map(([title, of]) => [title, results.map(of).map(brief)])}
          />
          <div class="findings">
            {findings.slice(0, MOST_FINDINGS).map((finding, index) => (
              <Button key={index} label={finding.text} onClick={() => jumpTo(finding)} />
            ))}
          </div>
          {findings.length > MOST_FINDINGS && <p class="hint">The timeline marks the rest.</p>}
        </>
      )}
    </Section>
  );
}

function Outcome({ edits, figures, settings }: Fitted): JSX.Element {
  const isCurrent = fittedText.value === scene.value.text;
  return (
    <>
      <Figures heads={["Before", "After"]} rows={figures} />
      <pre class="code">{settings || "Nothing gentler was found."}</pre>
      {edits.length > 0 && (
        <Button
          class="primary"
          label="Apply the fit"
          icon={Check}
          disabled={!isCurrent}
          onClick={() => editText(edits) && stopFit()}
        />
      )}
      {!isCurrent && <p class="hint">The scene has changed since. Undo that, or fit again.</p>}
    </>
  );
}

export function Fit(): JSX.Element {
  const [news, offBase] = [fit.value, useSignal(OFF_BASE)];
  return (
    <Section title="Fit">
      <Slider
        label="Off base, at most"
        unit="screens"
        value={offBase.value}
        initial={OFF_BASE}
        range={[0.01, 1]}
        logarithmic
        onChange={(value) => (offBase.value = value)}
      />
      {news && "share" in news ? (
        <div class="inputs">
          <progress class="spacer" aria-label="The fit's progress" value={news.share} />
          <Button label="Stop the fit" icon={X} onClick={stopFit} />
        </div>
      ) : (
        <Button label="Find gentler settings" icon={Wand2} onClick={() => startFit(offBase.value)} />
      )}
      {news && "fault" in news && <pre class="warning">{news.fault}</pre>}
      {news && "result" in news && <Outcome {...news.result} />}
    </Section>
  );
}
