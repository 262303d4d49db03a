import type { Bid, GameKind, Level, Mode, Rules, Setup } from "../api/generated";
import { counted } from "./numbers";

export const GAMES: Record<GameKind, { name: string; pitch: string }> = {
  pairs: { name: "Pairs", pitch: "Two against two. The classic." },
  solo: { name: "Solo", pitch: "Four players, no partners." },
  cutthroat: { name: "Cutthroat", pitch: "To 500, with blind-nil comebacks." },
};

export const MODES: Record<Mode, { name: string; pitch: string }> = {
  standard: { name: "Standard", pitch: "Fifty-two cards, and bid what you like." },
  jokers: { name: "Jokers", pitch: "Two jokers outrank the ace of spades." },
  whiz: { name: "Whiz", pitch: "Bid the number of spades you hold, or nil." },
  mirror: { name: "Mirror", pitch: "Your bid is the number of spades you hold." },
  suicide: { name: "Suicide", pitch: "One partner bids nil, the other four or more." },
};

export const LEVELS: Record<Level, { name: string }> = {
  easy: { name: "Easy" },
  standard: { name: "Standard" },
  expert: { name: "Expert" },
};

export function gameName({ game, mode, players }: Rules): string {
  const name = players === 2 ? `${GAMES[game].name} for two` : GAMES[game].name;
  return mode === "standard" ? name : `${name} · ${MODES[mode].name}`;
}

export function bidName(bid: Bid): string {
  if (bid === "blind") return "blind nil";
  return bid;
}

export const turnLength = (seconds: number) =>
  seconds < 60 ? `${seconds} s` : `${seconds / 60} min`;

/** Every setting that the game's name and the stakes leave unsaid. */
export function settingsOf(setup: Setup): string[] {
  const { rules, turn_seconds, bot_level, hints, private: isPrivate } = setup;
  return [
    `To ${rules.target}`,
    `Up to ${counted(rules.hand_limit, "hand")}`,
    rules.nil ? "Nil" : "No nil",
    rules.blind_nil ? "Blind nil" : "No blind nil",
    ...(rules.players === 2 ? [rules.open_draft ? "Open draft" : "Closed draft"] : []),
    turn_seconds ? `${turnLength(turn_seconds)} a turn` : "No clock",
    ...(hints ? ["Hints allowed"] : []),
    `${LEVELS[bot_level].name} bots`,
    ...(isPrivate ? ["Private"] : []),
  ];
}
