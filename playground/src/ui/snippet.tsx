import { Check, Copy, PencilRuler } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { notice } from "../state/notice";
import { editScene, scene } from "../state/scene";
import type { Change } from "../state/values";
import { Button } from "./controls";

interface Props {
  toml: string;
  /** What applying it does to the scene, unless it cannot be applied. */
  changes?: Change[];
  about: string;
}

/** Settings as TOML, to copy or to apply to the scene. */
export function Snippet({ toml, changes, about }: Props): JSX.Element {
  const [copied, setCopied] = useState("");
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(`${toml}\n`);
      setCopied(toml);
    } catch {
      notice.value = {
        title: "It was not copied",
        detail: "The browser keeps this page from the clipboard. Select the text instead.",
      };
    }
  };
  const isApplied = changes?.length === 0;
  return (
    <>
      <pre class="code">{toml}</pre>
      <div class="buttons">
        <Button label="Copy" icon={copied === toml ? Check : Copy} onClick={() => void copy()} />
        <Button
          label={isApplied ? "Applied" : "Apply"}
          hint={`Apply it to ${scene.value.name}`}
          icon={isApplied ? Check : PencilRuler}
          disabled={!changes || isApplied}
          onClick={() => changes && editScene(changes)}
        />
      </div>
      <p class="hint">{about}</p>
    </>
  );
}
