import { useState } from "preact/hooks";
import type { GameKind } from "@/shared/api/schema.generated";
import { optionsOf, RadioGroup } from "@/shared/forms/fields";
import { completeRules } from "@/shared/rules/ruleOptions";
import { GAMES } from "@/shared/text/gameLabels";

const DIFFERENCES: Record<GameKind, { sides: string; blind: string }> = {
  pairs: {
    sides: "Four players make two teams. Partners sit opposite each other, and share a score.",
    blind:
      "Blind nil is a nil that is bid before seeing any card. If the host allows it, each player is asked before the deal, at any score. No cards are exchanged, unless a house rule says so.",
  },
  solo: {
    sides: "Four players, each with a score of their own.",
    blind: "In Solo it can't be bid blind, before seeing any card.",
  },
  cutthroat: {
    sides: "Four players, three or two, each with a score of their own.",
    blind:
      "A player who is 100 or more behind the leader may bid blind nil, before seeing any card.",
  },
};

export function FullRules() {
  const [game, setGame] = useState<GameKind>("pairs");
  const { sides, blind } = DIFFERENCES[game];
  const { target } = completeRules({ game });
  return (
    <article class="panel prose">
      <RadioGroup label="The rules of" value={game} options={optionsOf(GAMES)} onChange={setGame} />
      <h2>The players</h2>
      <p>
        {sides} A <dfn>side</dfn> is a team, or a player who has no partner. Whoever opens a table
        is its <dfn>host</dfn>, and may change some of what follows with <dfn>house rules</dfn>.
      </p>
      <h2>The deal</h2>
      <p>
        Everyone gets 13 cards, and aces are high. They are played in <dfn>tricks</dfn>: one card
        from each player, all taken by the best of them. One deal's tricks are a <dfn>hand</dfn>.
        The first dealer is drawn by lot, and the deal moves one seat left each hand. Turns go
        clockwise from the dealer's left.
      </p>
      {game === "cutthroat" && (
        <p>
          Three players leave out the 2♣, and have 17 cards and tricks. Two players <dfn>draft</dfn>{" "}
          instead. On your turn you see the top card. Keep it, and the next card is discarded;
          discard it, and the next card is yours. You see both. Your opponent learns only your
          choice, unless the draft is open. After 13 turns each, half the deck is out of play.
        </p>
      )}
      <h2>Bidding</h2>
      <p>
        Each player <dfn>bids</dfn> once: says how many tricks they expect to take, from 1 to 13.{" "}
        {game === "pairs"
          ? "Partners' bids add up to the team's contract, the tricks that it must take."
          : "Your bid is your contract, the tricks that you must take."}{" "}
        The bids need not add up to 13.
      </p>
      <p>
        <dfn>Nil</dfn> is a bid to take no trick at all.{" "}
        {game === "cutthroat"
          ? "It is always allowed."
          : "It is allowed unless the host turns it off."}{" "}
        {blind}
      </p>
      <h2>Play</h2>
      <ul>
        <li>
          The player on the dealer's left <dfn>leads</dfn>: plays the trick's first card. After
          that, whoever took the last trick leads.
        </li>
        <li>
          Play a card of the suit that was led if you can. If you can't, play any card, even on the
          first trick.
        </li>
        <li>
          The highest spade takes the trick. With no spade in it, the highest card of the suit led
          does.
        </li>
        <li>
          You may not lead a spade until spades are <dfn>broken</dfn> by one played to another
          suit's trick. If you hold only spades you may lead one, but that does not break them.
        </li>
      </ul>
      <h2>Scoring</h2>
      <ul>
        <li>
          <b>Contract made:</b> 10 points for each trick bid. Each trick over is called a{" "}
          <dfn>bag</dfn>, and scores 1 point.
        </li>
        <li>
          <b>Contract missed:</b> minus 10 points for each trick bid.
        </li>
        <li>
          <b>Nil:</b> 100 points if you take no trick, and minus 100 if you take any.
          {game !== "solo" && " Blind nil is 200 either way."} A failed nil's tricks are bags, worth
          no points{game === "pairs" && ", and never help the partner's contract"}.
        </li>
        <li>
          <b>Bags</b> carry from hand to hand. Every ten cost 100 points, and the rest carry on.
        </li>
      </ul>
      <h2>Winning</h2>
      <p>
        The game ends after a hand that leaves one side alone in the lead with {target} or more, or
        whatever target the host set. A tied lead means another hand. After the most hands that the
        table allows, usually 50, the highest score wins, and tied sides share the win. A side whose
        players have all left can't win: see <a href="/how-to-play/fair-play">Fair play</a>.
      </p>
    </article>
  );
}
