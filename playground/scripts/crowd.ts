/** The example, with small zones in four rows along the whole course, to make `count` in all. */
export function crowdedScene(example: string, count: number): string {
  const zones = Array.from({ length: count - example.split("[[zone]]").length + 1 }, (_, index) => {
    const [x, y] = [Math.floor(index / 4) * 0.9, (index % 4) * 5 - 2];
    return `[[zone]]\nname = "zone ${index}"\nx = [${x.toFixed(1)}, ${(x + 0.8).toFixed(1)}]\ny = [${y}, ${y + 4.5}]\nfov = ${50 + (index % 10)}\n`;
  });
  return [example, ...zones].join("\n");
}
