/** How far short of the best a score may be, for one star, two and three. */
export const STAR_SHORTFALLS = [8, 3, 0];
export const MOST_STARS = STAR_SHORTFALLS.length;

export interface Result {
  points: number;
  best: number;
}

export const starsFor = ({ points, best }: Result): number =>
  STAR_SHORTFALLS.filter((allowed) => best - points <= allowed).length;
