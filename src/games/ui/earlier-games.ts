import { html, nothing } from "lit-html";
import { setAsideTemplate } from "../../ui/storage/set-aside-list.js";
import { UNRECORDABLE, type SavedGame } from "./saved-game.js";

/** The reader's games that are not on the table. */
export function earlierGamesTemplate(saved: SavedGame | undefined): unknown {
  return saved ? setAsideTemplate("Your earlier games", saved.earlier) : nothing;
}

/** Says so if the game on the table is not the one that is kept, and leads back to that. */
export function wayBackTemplate(saved: SavedGame | undefined): unknown {
  if (!saved?.isUnrecordable && !saved?.isHidden) return nothing;
  return html`<p class="visiting">
    ${saved.isUnrecordable ? UNRECORDABLE : "This game came with a link."}
    <button @click=${() => saved.showOwn()}>Back to my game</button>
  </p>`;
}
