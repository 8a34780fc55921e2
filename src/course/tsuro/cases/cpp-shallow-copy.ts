import type { RecordedCase } from "../../../debugger/cases/case.js";

/** The case of the program in examples/cpp-tsuro. */
export const cppShallowCopy: RecordedCase = {
  id: "cpp-shallow-copy",
  title: "The board that was given away",
  technique: "Follow freed memory back to its other owner",
  symptom:
    "Seven cards are laid as they should be. Then the run stops in `Board::lay`, with a use after `delete[]`. Under g++ the same program plays on as if nothing were wrong, or crashes much later.",
  hypothesis:
    "Only the destructor of `Board` deletes cards, and the game's board is still in use. So some other board must have been destroyed.",
  stops: [
    {
      title: "The cards are gone",
      navigations: [{ to: "the failure" }],
      sees: { size: "4", cards: "(dangling pointer)" },
      opens: ["this"],
      text: "The board itself is sound, and its `size` is still `4`. But `cards` is a `(dangling pointer)`: it holds the address of an array that has been freed, which is also why no board can be drawn here. This line is not at fault. It is only the first to use that array again.",
    },
    {
      title: "Who freed them",
      navigations: [
        { to: "a breakpoint", in: "Board::~Board", at: "delete[] cards", direction: -1 },
        { to: "a caller", name: "Game::isSafe" },
      ],
      sees: { "&trial == &board": "false", "trial.cards == board.cards": "true" },
      opens: ["trial"],
      text: "This is where the button “Where it was freed” leads, seen from the caller. `isSafe` is returning, so its variable `trial` is destroyed. Is that the game's board? The first watch says `false`. Does it have the same cards? The second says `true`.",
    },
    {
      title: "Two boards, one array",
      navigations: [{ to: "a breakpoint", in: "Game::isSafe", at: "trial.lay(", direction: -1 }],
      sees: { "trial.cards == board.cards": "true" },
      opens: ["trial"],
      showsObjects: true,
      text: "The line above has just made the copy, and the watch is `true` already. The diagram has two boards on the stack, but both of their arrows `cards` lead to one array on the heap. So the card that is only being tried out will land on the real board too.",
    },
  ],
  cause:
    "`Board` has no copy constructor, so C++ copies it member by member. That copies the pointer `cards`, but not the array behind it. This is called a shallow copy. Both boards then take the array for their own, and the first to be destroyed deletes it.",
  fix: "A class that needs a destructor also needs a copy constructor and an `operator=`. Better still, let it need none of the three. A `vector` copies and frees its items itself, so delete the destructor and write:",
  right: "std::vector<Card> cards;\n\nBoard::Board(int size) : size(size), cards(size * size) {}",
};
