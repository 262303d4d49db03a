// Written by scripts/generate_web_types.py. Do not edit; run `make generate`.

export const API_PREFIX = "/api/v1";
export const CloseCode = {"RESTARTING": 1012, "TRY_LATER": 1013, "SIGNED_OUT": 4401, "BANNED": 4403, "NO_HELLO": 4408, "OVER_LIMIT": 4429};
export const SILENCE_MEANS_DEAD_MS = 5000;
export const TRICKS_IN_A_HAND = 13;
export const TRICKS_AMONG_THREE = 17;
export const NO_CLOCK = 0;
export const DEFAULT_TURN_SECONDS = 15;
export const SHORTEST_TURN_SECONDS = 5;
export const LONGEST_TURN_SECONDS = 20;
export const LONG_TURNS_SECONDS = [30, 60, 300];
export const FEWEST_ENTRANTS = 4;
export const MOST_ROUNDS = 12;
export const MOST_HANDS = 10;
export const PROVISIONAL_CEILING = 1600;
export const STREAK_ENDS_AFTER_HOURS = 48;
export const MODERATORS_LONGEST_BAN_DAYS = 30;
