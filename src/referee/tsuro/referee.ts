import { linesOf } from "../protocol.js";
import type { Protocol, Reading, RefereeDefinition, Step } from "../protocol.js";
import { randomGame } from "../scripts.js";
import { InputError } from "../../input/input-error.js";
import { named } from "../../games/definition.js";
import { Random } from "../../games/random.js";
import { Card } from "../../games/tsuro/card.js";
import { Grid } from "../../games/tsuro/grid.js";
import { PRESETS, type Rules } from "../../games/tsuro/rules.js";
import { CardStep } from "./card-step.js";
import { cardsProtocol } from "./cards-protocol.js";
import { layLine, newLine, parseLine } from "./lines.js";
import { pathsProtocol } from "./paths-protocol.js";
import { follows, readingsOf, ruleTexts, UNAVOIDABLE } from "./rule-texts.js";

const presets = Object.entries(PRESETS).map(([name, rules]) => ({ name, rules }));

/** Unless a number is asked for, games have so many players. */
const USUAL_PLAYERS = [2, 3, 4];

/** The situations are picked from random games of so many lines, the same for every seed. */
const LINES_SEARCHED = 500;

/** Tsuro, for `boardglass referee`. */
export const tsuroReferee: RefereeDefinition = {
  game: "tsuro",
  page: "notebook/tsuro/game",
  levels: { game: "tsuro", paths: "tsuro-paths", cards: "tsuro-paths" },

  protocol({ rules: name = "course", players, size, ...others }, level) {
    const [flag] = Object.entries(others).find(([, value]) => value !== undefined) ?? [];
    if (flag) throw new InputError(`--${flag} is for Ludo; a Tsuro grid has only a --size`);
    const preset = named("Tsuro rule set", presets, name).rules;
    if (level === "cards") return cardsProtocol;
    const rulesFor = (count?: number): Rules => preset({ players: count, size });
    if (level === "paths") return pathsProtocol(rulesFor(players));
    return protocolOf(rulesFor, players ? [players] : USUAL_PLAYERS);
  },
};

function protocolOf(rulesFor: (players?: number) => Rules, counts: readonly number[]): Protocol {
  const rules = rulesFor(counts[0]);
  const { entries, size } = new Grid(rules);
  const players = counts.length > 1 ? `${counts[0]} to ${counts.at(-1)}` : counts[0];
  const protocol: Protocol = {
    title: `Tsuro, ${rules.name} rules, ${size} by ${size}, ${players} players`,
    rules: ruleTexts(rules),
    unavoidable: UNAVOIDABLE,
    readings: readingsOf(rules),
    beyond: [
      `how starts are chosen and cards are dealt${rules.hasPile ? ", and the dragon tile" : ""}`,
      "how your grid is drawn",
    ],
    begin(line, readings) {
      const parsed = parseLine(line);
      if (parsed.verb !== "new" || !counts.includes(parsed.starts.length)) return undefined;
      const { starts } = parsed;
      const laysInFront = rules.laysInFront || follows(readings, "onlyInFront");
      return new CardStep(line, {
        rules: { ...rulesFor(starts.length), laysInFront },
        starts,
        readings,
      });
    },
    randomBeginning(random) {
      // Tokens that start near each other meet more often.
      const from = random.below(entries.length);
      const count = random.pick(counts);
      const stretch = random.pick([count + 2, entries.length]);
      const near = [...entries.slice(from), ...entries.slice(0, from)].slice(0, stretch);
      return newLine(random.shuffled(near).slice(0, count));
    },
    situations: (readings) => situations(protocol, readings),
    simpler,
  };
  return protocol;
}

/** For each rule, the shortest beginning of a random game that puts it to the test. */
function situations(protocol: Protocol, readings: readonly Reading[]): string[][] {
  const shortest = new Map<string, Step[]>();
  for (let searched = 0; searched < LINES_SEARCHED;) {
    const steps = randomGame(protocol, readings, new Random(searched));
    searched += steps.length;
    steps.forEach(({ rules }, index) => {
      for (const rule of rules) {
        const isShorter = index + 1 < (shortest.get(rule)?.length ?? Infinity);
        if (isShorter) shortest.set(rule, steps.slice(0, index + 1));
      }
    });
  }
  return Object.keys(protocol.rules)
    .map((rule) => linesOf(shortest.get(rule) ?? []))
    .filter((lines) => lines.length > 0);
}

/** The same game with a player less, or with a turned card replaced by its unturned likeness. */
function* simpler(steps: readonly Step[]): Iterable<string[]> {
  const lines = linesOf(steps);
  for (const [index, parsed] of lines.map(parseLine).entries()) {
    if (parsed.verb === "new") {
      const { starts } = parsed;
      for (const at of starts.keys()) yield lines.with(index, newLine(starts.toSpliced(at, 1)));
    } else if (parsed.verb === "lay" && parsed.card.turns > 0) {
      const { row, col, card } = parsed;
      const likeness = new Card(card.paths);
      // The player must hold it unturned too, or a program still has to turn it to find it.
      const dealt = lines.map((line) =>
        parseLine(line).verb === "hand" ? line.replace(card.code, likeness.code) : line,
      );
      yield dealt.with(index, layLine(row, col, likeness));
    }
  }
}
