/** 95 % of a normal distribution lies within this many standard deviations of its mean. */
const Z = 1.959964;

/** A share of wins, from 0 to 1, and the interval that holds the true share with 95 % confidence. */
export interface WinRate {
  readonly rate: number;
  readonly low: number;
  readonly high: number;
}

/** Uses Wilson's score interval, which stays sound for few games and for rates near 0 or 1. */
export function winRate(wins: number, games: number): WinRate {
  const centre = (wins + Z ** 2 / 2) / (games + Z ** 2);
  const reach = (Z / (games + Z ** 2)) * Math.sqrt((wins * (games - wins)) / games + Z ** 2 / 4);
  const [low, high] = [wins === 0 ? 0 : centre - reach, wins === games ? 1 : centre + reach];
  return { rate: wins / games, low, high };
}
