export const RANKED_SIDES = [3, 4, 5];

export const PRACTICE_SIDES = [2, 3, 4, 5, 6, 7, 8, 9, 10];
