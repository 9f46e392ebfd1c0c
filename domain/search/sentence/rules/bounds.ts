// The words that make a quantity a limit. Prices, rooms and areas share them.

export const LESS = "under|below|less than|fewer than|smaller than|sub|sub -|<";
export const MORE = "over|above|more than|bigger than|larger than|greater than|>";

export const AT_MOST = `up to|upto|max|maximum|max of|maximum of|at most|no more than|not more than|
  no bigger than|not over|nothing over|not above|nothing above`;
export const AT_LEAST = `at least|atleast|min|minimum|min of|minimum of|from|no less than|
  not less than|no fewer than|no smaller than|not under|nothing under|not below|nothing below`;

export const OR_LESS = "or less|or under|or below|or fewer|or smaller|and under|and below|tops";
export const OR_MORE = `+|plus|or more|or over|or above|or bigger|or larger|and up|and over|
  and above|upwards`;

export const ABOUT = "around|about|roughly|approx|approximately|circa|close to|near|~";
export const TO = "-|to|up to";
