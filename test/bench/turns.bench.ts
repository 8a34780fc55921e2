// Finding the turns against recording, and a turn against a plain step. Build first.
import { join } from "node:path";
import { JavaScriptSession } from "../../dist/lib/debugger/javascript/session.js";
import { readProgram } from "../../dist/lib/debugger/node/read-program.js";
import { targetAt } from "../../dist/lib/debugger/node/target.js";
import { race, report } from "./measure.js";

const fixture = (name) => join(import.meta.dirname, "fixtures", name);

/** Each gives a way to record a game of so many turns. A turn takes about 1,350 steps. */
const LANGUAGES = {
  async Java(turns) {
    const target = await targetAt([fixture("Chase.java")], { args: [turns] });
    return () => target.record();
  },
  async TypeScript(turns) {
    const program = { ...readProgram(fixture("chase.ts")), args: [turns] };
    return () => new JavaScriptSession(program);
  },
};

for (const [language, recorderOf] of Object.entries(LANGUAGES)) {
  for (const turns of ["300", "3000"]) {
    const record = await recorderOf(turns);
    let session, list;
    const times = await race(
      { record: async () => (session = await record()), find: () => ({ list } = session.turns()) },
      3,
    );
    if (list.length !== Number(turns)) throw new Error(`${list.length} turns, not ${turns}`);
    const title = `${language}, ${session.recording.trace.length.toLocaleString("en")} steps`;
    report(`${title}: finding the turns against recording`, times.find / times.record, {
      unit: "×",
    });

    const board = session.board();
    const show = (step, ...panes) => {
      session.stackAt(step);
      session.snapshot({ step, frame: 0 }, { panes: [{ path: [] }, ...panes] });
    };
    let [step, turn] = [list[list.length / 2].step, list.length / 2];
    const moves = await race(
      {
        step: () => show((step = session.stepFrom({ step, frame: 0 }, "into", 1).step)),
        stepWithBoard: () => show(++step, board),
        turn: () => show(list[++turn].step, board),
      },
      15,
    );
    report(`${title}: a plain step`, moves.step, { unit: "ms" });
    report(`${title}: a step with the board, as in the page`, moves.stepWithBoard, { unit: "ms" });
    report(`${title}: the next turn with its board`, moves.turn, { unit: "ms" });
    report(`${title}: the next turn against a plain step`, moves.turn / moves.step, { unit: "×" });
  }
}
