import { rekeyed, type Choices } from "./choices.js";
import { isKeyIn, keyOf } from "./keys.js";

const WORD = /[\p{L}\d_$]+/gu;
/** "Moves a token." does not speak of the class Move. */
const LATER_WORD = /(?<!^|[.!?]\s+|[\p{L}\d_$])[\p{L}\d_$]+/gu;

/** Choices in which a planned class has another name, wherever it is named. */
export function withPlanRenamed(choices: Choices, before: string, after: string): Choices {
  const [from, to] = [keyOf({ name: before }), keyOf({ name: after })];
  const longer = choices.plans.filter(({ name }) => name.startsWith(`${before} `));
  const isItsKey = (key: string): boolean =>
    isKeyIn({ name: before }, key) && !longer.some((plan) => isKeyIn(plan, key));
  const { plans, excludeMembers, ...rest } = rekeyed(choices, (key) =>
    isItsKey(key) ? to + key.slice(from.length) : key,
  );
  const renamed = (word: string): string => (word === before ? after : word);
  const plural = (word: string): string => (word === `${before}s` ? `${after}s` : word);
  return {
    ...rest,
    excludeMembers: excludeMembers.map((pattern) => pattern.replace(/^[^.:]+(?=[.:])/, renamed)),
    plans: plans.map((plan) => ({
      ...plan,
      name: renamed(plan.name),
      members: plan.members.replace(WORD, renamed),
      responsibility: plan.responsibility.replace(LATER_WORD, plural).replace(WORD, renamed),
    })),
  };
}
