import type {
  Bid,
  Ending,
  GameKind,
  Level,
  Mode,
  Rules,
  Setup,
} from "@/shared/api/schema.generated";
import { presetOf } from "@/shared/rules/presets";
import { ruleFor } from "@/shared/rules/ruleOptions";
import type { RuleOption } from "@/shared/rules/ruleTypes";

function optionsByValue(key: "game" | "mode") {
  const rule = ruleFor(key);
  const options = rule.kind === "choice" ? rule.options : [];
  return Object.fromEntries(options.map((option) => [option.value, option]));
}

export const GAMES: Record<GameKind, RuleOption> = optionsByValue("game");
export const MODES: Record<Mode, RuleOption> = optionsByValue("mode");

export const LEVELS: Record<Level, { name: string }> = {
  easy: { name: "Easy" },
  standard: { name: "Standard" },
  advanced: { name: "Advanced" },
  expert: { name: "Expert" },
};

export function gameName(rules: Rules): string {
  const { game, mode, players } = rules;
  const name = GAMES[game].name + ({ 2: " for two", 3: " for three" }[players] ?? "");
  const preset = presetOf(rules);
  if (preset && preset.id !== "classic") return `${name} · ${preset.name}`;
  return mode === "standard" ? name : `${name} · ${MODES[mode].name}`;
}

export function bidName(bid: Bid): string {
  if (bid === "blind") return "blind nil";
  return bid;
}

export const turnLength = (seconds: number) =>
  seconds < 60 ? `${seconds} s` : `${seconds / 60} min`;

/** What a game is a part of, if it is played to its last hand and not to a target. */
export function eventName({ tournament, daily }: Setup): string | undefined {
  if (tournament) return `Round ${tournament.round}`;
  return daily ? "Daily deal" : undefined;
}

export const ENDINGS: Record<Ending, string> = {
  won: "Won",
  lost: "Lost",
  forfeited: "Forfeited",
  void: "Called off",
};
