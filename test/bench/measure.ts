/** The median time of each task in milliseconds. They take turns, so they share the machine's mood. */
export async function race(tasks, rounds = 7) {
  const times = Object.fromEntries(Object.keys(tasks).map((name) => [name, []]));
  for (let round = -1; round < rounds; round++) {
    for (const [name, task] of Object.entries(tasks)) {
      const start = performance.now();
      await task();
      if (round >= 0) times[name].push(performance.now() - start);
    }
  }
  return Object.fromEntries(Object.entries(times).map(([name, list]) => [name, median(list)]));
}

export function median(list) {
  return list.sort((a, b) => a - b)[Math.floor(list.length / 2)];
}

/** Prints a figure to three digits. */
export function report(what, figure, { unit = "" } = {}) {
  const shown = Number(figure.toPrecision(3)).toLocaleString("en", { maximumFractionDigits: 6 });
  console.log(`  ${what}: ${shown}${unit && ` ${unit}`}`);
}
