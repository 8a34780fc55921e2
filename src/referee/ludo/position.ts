import { resized } from "../../games/ludo/dimensions.js";
import { drawBoard } from "../../games/ludo/drawing/board.js";
import { crossLayout, huddle } from "../../games/ludo/drawing/layout.js";
import { drawToken, wayOf } from "../../games/ludo/drawing/token.js";
import { Game, Position } from "../../games/ludo/game.js";
import { classic, course, type Rules } from "../../games/ludo/rules.js";
import type { Square } from "../../games/ludo/square.js";
import type { Token } from "../../games/ludo/token.js";
import { InputError } from "../../input/input-error.js";
import { circle, type Drawing, type Mark } from "../../moldable/drawing.js";
import type { PositionDrawer, WrittenPosition } from "../positions.js";
import { contrast, readAnswer, standingOf } from "./answer.js";

const MILLISECONDS_A_SQUARE = 110;

/** Draws an answer such as `B 3 - - - - - - -`. */
export const ludoPositions: PositionDrawer = {
  game: "Ludo",
  answer: /^[A-D-]( (-|-?\d+)){4,16}$/,
  draw,
};

/** It may be impossible, so its tokens are drawn over a game that has just begun. */
function draw(position: WrittenPosition): Drawing {
  const rules = rulesOf(position);
  const standing = standingOf(readAnswer(position.words, rules));
  const game = new Game(rules);
  const toMove = rules.seats.find((seat) => seat === standing.toMove) ?? null;
  game.restore(new Position(rules, game.seed, game.position().progress, toMove));
  const layout = crossLayout(rules);
  const progressOf = (token: Token): number | null =>
    standing.progress[game.tokens.indexOf(token)] ?? null;
  const squareOf = (token: Token): Square | undefined =>
    token.player.route.squareAt(progressOf(token) ?? -1);

  const tokens = game.tokens.map((token): Mark => {
    const [mark, progress, square] = [drawToken(token, layout), progressOf(token), squareOf(token)];
    if (progress === null || mark.shape !== "group") return mark;
    if (!square) {
      const name = `${token}, at ${progress}, which is off its route`;
      return { ...mark, name, marks: [...mark.marks, circle([0, 0], 21, { role: "warning" })] };
    }
    const here = game.tokens.filter((other) => squareOf(other) === square);
    const through = wayOf(token, null, progress, layout);
    return {
      ...mark,
      at: huddle(layout.pointOf(square), here.indexOf(token), here.length, 18),
      scale: here.length > 1 ? 0.68 : 0.8,
      name: `${token}, on ${square}`,
      glide: { through, duration: MILLISECONDS_A_SQUARE, isRoute: true },
    };
  });
  // An answer does not tell the roll.
  const replaced = new Set(["die", ...tokens.map(({ key }) => key)]);
  const board = drawBoard(game);
  return {
    ...board,
    marks: [...board.marks.filter(({ key }) => !replaced.has(key)), ...tokens],
    text: contrast(rules, standing, standing).boards.actual,
  };
}

/** Eight tokens could also be two players of the classic game, which then must be named. */
function rulesOf({ words, rules: name, size, ...dimensions }: WrittenPosition): Rules {
  const count = words.length - 1;
  if (name && name !== "course" && name !== "classic")
    throw new InputError(`the rules are course or classic, not ${name}`);
  const preset =
    name === "classic" || (!name && !dimensions.tokens && count > 8) ? classic : course;
  const { tokensEach } = resized(preset({ size }), dimensions);
  if (count % tokensEach !== 0)
    throw new InputError(`it has ${count} tokens, but each player has ${tokensEach}`);
  return resized(preset({ size, players: count / tokensEach }), dimensions);
}
