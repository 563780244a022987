import assert from "node:assert/strict";
import { test } from "node:test";
import { autoplay } from "../src/game/autoplay";
import { FLAG, SOLIDS } from "../src/game/course";
import { Game } from "../src/game/game";
import { HALF_HEIGHT, HALF_WIDTH } from "../src/game/hero";

const CLEAN = { jitter: false, pops: false };

/** The reports up to the next cut, which is a fall or the flag. */
function playOn(game: Game, dt: number): ReturnType<Game["advance"]>[] {
  const reports = [game.advance(0, 1, autoplay, CLEAN)];
  while (reports.length * dt < 60) {
    const report = game.advance(dt, 1, autoplay, CLEAN);
    if (report.cut) break;
    reports.push(report);
  }
  return reports;
}

for (const rate of [12, 60, 144]) {
  test(`autoplay reaches the flag at ${rate} frames a second, by wall and rope`, () => {
    const reports = playOn(new Game(), 1 / rate);
    assert.ok(
      (reports.at(-1)?.position[0] ?? 0) > FLAG[0] - 1,
      `it ended at ${reports.at(-1)?.position.join()}`,
    );
    const motions = new Set(reports.map(({ motion }) => motion));
    for (const motion of ["ground", "air", "jump", "wall_jump", "hang"] as const)
      assert.ok(motions.has(motion), motion);
  });
}

test("autoplay can take over anywhere, at the cost of a fall at most", () => {
  for (let x = -7; x < FLAG[0]; x += 0.7) {
    const game = new Game();
    game.visit(x);
    const ends = [playOn(game, 1 / 30), playOn(game, 1 / 30)].map(
      (reports) => reports.at(-1)?.position[0] ?? 0,
    );
    assert.ok(Math.max(...ends) > FLAG[0] - 1, `from ${x} it ended at ${ends.join(" and ")}`);
  }
});

test("a pop never puts the hero in rock", () => {
  const game = new Game();
  for (let frame = 0; frame < 10_000; frame++) {
    const [x, y] = game.advance(1 / 61, 1, autoplay, { jitter: false, pops: true }).position;
    const depths = SOLIDS.map(({ left, right, bottom, top }) =>
      Math.min(
        x + HALF_WIDTH - left,
        right - x + HALF_WIDTH,
        y + HALF_HEIGHT - bottom,
        top - y + HALF_HEIGHT,
      ),
    );
    // Between two ticks he may cut a corner.
    assert.ok(Math.max(...depths) < 0.04, `at ${x}, ${y}`);
  }
});
