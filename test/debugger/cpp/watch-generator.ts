// Random expressions on fixtures/values/model.h. A `size_t` is cast, as g++ gives it more bits.
import fc from "fast-check";

const oneOf = (text) => fc.constantFrom(...text.trim().split(/\s*;\s*/));

/** Fills each `$name` of a pattern from the arbitrary of that name. */
const patterns = (tie, text) =>
  fc.oneof(
    ...text
      .trim()
      .split(/\s*;\s*/)
      .map((pattern) =>
        fc
          .tuple(
            ...pattern
              .split(/(\$\w+)/)
              .map((it) => (it[0] === "$" ? tie(it.slice(1)) : fc.constant(it))),
          )
          .map((parts) => parts.join("")),
      ),
  );

const WHOLE = `yes; letter; tiny; byte; brief; wide; i; j; big; u; huge; ll; ull; colour; breadth; GREEN; NARROW;
  flags.low; flags.signedBits; flags.whole; 0; 1; 7; 31; 3u; 017; 0b101; 0xFFFFFFFF; 2147483647; 5ll; 9ull; 1'000;
  'a'; '\\n'; '\\xe9'; true; rules::GOAL; rules::limit; Piece::MOST; SIDE; p.x; this->q.y; knight.steps;
  knight.Piece::steps; piece->steps; piece->reach(); fixed.side(); piece->side(); both->reach(); both->steps;
  knight.Piece::MOST; shared->y; (*sharer).x; (int)shared.use_count(); (int)suit; *third; entry->second; pair.first;
  std::get<0>(tuple); std::get<2>(tuple); waiting.front(); waiting.back(); pile.top(); heap.top(); numbers.back();
  line.front(); (int)line.size(); (unsigned)s.size(); (int)sorted.size(); counts.at(s); places.at(letter).y; *maybe;
  maybe.has_value(); !nobody; (piece == &knight); (piece != nullptr); (nobody == 0); (both != nullptr); *cells;
  (dynamic_cast<Knight*>(piece) == &knight); (dynamic_cast<Left*>(piece) == nullptr);
  dynamic_cast<Right*>(both.get())->right; static_cast<Knight*>(piece)->steps; (p == q); (p < q); (p + q).y;
  kind(piece); kind(&knight); kind(literal); kind("x"); kind(s); (suit == Suit::HEARTS); words.empty(); (int)sizeof(grid);
  piece->worth(); knight.worth(); knight.Piece::worth(); piece->Piece::reach(); Card().face; (entry == counts.end());
  (firstWord == words.begin()); (noWord != words.end()); (firstWord != noWord); *head; *sorted.begin(); (int)strlen(literal);
  (int)(third - numbers.begin()); counts.find(s)->second; (int)(numbers.end() - third); toupper(letter)`;

const REAL =
  "f; d; 0.5; 2.5f; 1e3; .1f; metres.twice().length; lengthOf(metres); std::get<1>(tuple)";
const TEXT =
  "s; t; pair.second; words.front(); words.back(); knight.name; knight.title(); entry->first; *firstWord; Card(j).back";
const WHOLE_VALUE = `grid; numbers; triple; words; sorted; bag; counts; maybe; suit; colour; literal; grid[1]`;

const { watch } = fc.letrec((tie) => {
  const nested = (leaves, text) =>
    fc.oneof({ maxDepth: 3, depthIdentifier: "all", depthSize: "large" }, oneOf(leaves), {
      weight: 3,
      arbitrary: patterns(tie, text),
    });
  return {
    index: fc.oneof(oneOf("0; 1; 2; u % 3; yes; colour"), patterns(tie, "(($whole) & 3)")),
    number: fc.oneof(tie("whole"), tie("real")),
    order: oneOf("<; <=; >; >=; ==; !="),
    integer: oneOf(
      "bool; char; unsigned char; short; unsigned short; int; unsigned; long long; unsigned long long",
    ),
    whole: nested(
      WHOLE,
      `$whole + $whole; $whole - $whole; $whole * $whole; ($whole - $whole); $whole / ($whole); ($whole % ($whole));
      ($whole & $whole); ($whole | $whole); ($whole ^ $whole); ($whole << $index); ($whole >> $whole);
      ($number $order $number); ($number && $number); ($number || $number); !($number); -($whole); ~($whole); +($whole);
      ($number ? $whole : $whole); ($integer)($number); static_cast<$integer>($number); int($number);
      kind($number); kind($whole); kind($text); widen($number); narrow($whole); (int)sizeof($number); std::abs(i - (long long)($index));
      grid[$index][$index]; cells[$index]; *(cells + $index); numbers[$index]; numbers.at($index); triple[$index]; p[$index];
      line[($whole) & 1023]; (bool)bits[($whole) & 31]; rows[0][$index]; literal[$index]; ($text)[$index]; ($text).back();
      (int)sorted.count($whole); (int)bag.count($index); (int)counts.count($text); (int)seen.count($text);
      (int)halves.count($whole); (int)($text).size(); (int)($text).find("ab"); (int)($text).find('c', $index);
      ($text $order $text); ($text $order "ab"); std::max(i, j); std::min(u, huge); (int)(&grid[1][$index] - grid[1]);
      total($whole); total($whole, $index); Card($whole, $text).face; (p + Point{i, (int)($whole)}).y;
      (counts.find($text) != counts.end()); (sorted.find($whole) == sorted.end()); (seen.find($text) == seen.end());
      (int)(std::find(numbers.begin(), numbers.end(), $whole) - numbers.begin()); (int)std::count(words.begin(), words.end(), $text)`,
    ),
    real: nested(
      REAL,
      `$real + $number; $number - $real; $real * $number; ($number) / ($real); -($real); (float)($number);
      double($number); ($number ? $real : $whole); half($number); halves.at($index); round(d * ($index)); floor(d); sqrt(u); Entry{p, $text, d}.weight`,
    ),
    text: nested(
      TEXT,
      `($text + $text); ($text + "b"); (letter + $text); twice($text); ($text).substr($index, 4); ($number ? $text : $text);
      std::to_string($whole); Entry{q, $text, 1}.name`,
    ),
    watch: fc.oneof(
      { weight: 10, arbitrary: tie("whole") },
      { weight: 3, arbitrary: tie("real") },
      { weight: 2, arbitrary: tie("text") },
      { weight: 1, arbitrary: oneOf(WHOLE_VALUE) },
    ),
  };
});

export function generateWatches(seed, count) {
  return fc.sample(watch, { seed, numRuns: count });
}
