import type { Status } from "./generated/header.js";

/** A refused call. The object that it was made on is untouched. */
export class GentlecamError extends Error {
  override readonly name = "GentlecamError";
  /** The broad reason. */
  readonly status: Status;
  /** The argument, field or key at fault, as C spells it: `real_dt` or `zone.2.fov`. It may be empty. */
  readonly field: string;
  /** The line of a scene file that is at fault, from 1. */
  readonly line: number | undefined;

  /** @internal */
  constructor(status: Status, field: string, message: string, line?: number) {
    super(message);
    this.status = status;
    this.field = field;
    this.line = line;
  }
}
