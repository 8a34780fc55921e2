import type { RecordedCase } from "../../../debugger/cases/case.js";

/** The case of the program in examples/java-ludo. */
export const javaTwins: RecordedCase = {
  id: "java-twins",
  title: "The wrong token leaves",
  technique: "Follow a change into the library, and out again",
  symptom:
    "B rolls a six and enters B2. Now the board shows B2 twice, B1 is nowhere, and an assertion fails.",
  hypothesis:
    "Each token knows its square, and each square its tokens. Some move changed one side wrongly.",
  stops: [
    {
      title: "The two sides disagree",
      navigations: [{ to: "the failure" }],
      sees: {
        "token.number": "1",
        "token.square.name": '"corner"',
        "token.square.tokens.get(2).number": "2",
      },
      opens: ["token.square.tokens"],
      text: 'B\'s token `1` says that it is in the `"corner"`, which is right: it has not moved. But the only token of B that the corner lists is number `2`. So the list is the wrong side.',
    },
    {
      title: "Who changed the list",
      navigations: [{ to: "the last change", of: "token.square.tokens" }],
      sees: { "token.number": "2", "tokens.size()": "4" },
      opens: ["tokens"],
      text: "The list still has all `4` tokens, and the one that is to leave is number `2`, as it should be. The line is right too. So the mistake happens inside `remove`, which is the JDK's. How does that know which token is meant?",
    },
    {
      title: "The library calls back",
      navigations: [
        {
          to: "a breakpoint",
          in: "Token.equals",
          at: "return other",
          when: "other.player == player",
          direction: 1,
        },
        { to: "a step", kind: "into", direction: 1 },
      ],
      sees: { "this.number": "2", "other.number": "1", "(returns)": "true" },
      opens: ["other"],
      text: "`remove` asks `equals` of each token in turn, and takes out the first that fits. Here token `2` is compared with token `1`, and the answer is `true`.",
    },
  ],
  cause:
    "`Token.equals` compares only the players, so the two tokens of a side count as one. `remove`, `contains`, `indexOf` and every set and map believe it.",
  fix: "A token is only ever equal to itself, and that is what `Object` does. Delete `equals` and `hashCode`, or compare the number too:",
  right: "return other instanceof Token token && token.player == player && token.number == number;",
};
