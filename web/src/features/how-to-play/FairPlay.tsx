import { usePrices } from "@/features/wallet";
import { PROVISIONAL_CEILING } from "@/shared/api/constants.generated";
import { formatNumber } from "@/shared/text/format";

export function FairPlay() {
  const limit = usePrices().value?.stake_limit_chips;
  return (
    <article class="panel prose">
      <h2>The clock</h2>
      <ul>
        <li>
          A turn lasts 5 to 20 seconds, usually 15. A free private table may have 30 seconds, a
          minute or five minutes.
        </li>
        <li>
          When your time runs out, that turn is played for you, and so are the next until you touch
          the table. Coming back counts from your next turn.
        </li>
      </ul>
      <h2>Pausing</h2>
      <ul>
        <li>
          At a private table you may pause three times, for up to five minutes. Any player may
          resume, and the clock goes on from where it stood.
        </li>
        <li>
          Alone with bots at a free table, you may pause as often as you like, or have no clock. The
          game is called off after an hour without a move.
        </li>
      </ul>
      <h2>Leaving</h2>
      <ul>
        <li>Leaving a game that has started is a forfeit: you lose it, and your entry.</li>
        <li>
          From the second quick seat that you leave in a day, you wait before the next: 2 minutes,
          then 10, then 30. Staying away for most of a game, or for its last 13 turns, counts too.
        </li>
        <li>If your partner left first, you lose only the entry: no wait, and no rating.</li>
        <li>When all of your opponents have left, you have won. End the game, or play on.</li>
      </ul>
      <h2>Hosts</h2>
      <ul>
        <li>
          A host who is away for a minute, or keeps a ready table waiting for one, hands the role to
          the next player.
        </li>
        <li>Someone whom the host removes can't sit there again, unless they opened it.</li>
        <li>
          Hints are for free tables. Against people they need the host's permission, and the table
          says so.
        </li>
      </ul>
      <h2>Blocks</h2>
      <ul>
        <li>
          Tap a player to block them. You are then never matched with them, and they can't join your
          table, talk at it or invite you.
        </li>
      </ul>
      <h2>Chips and ratings</h2>
      <ul>
        <li>
          A player is new until they have played ten quick seats to the end. Once you have won{" "}
          {limit === undefined ? "too many" : `over ${formatNumber(limit)}`} chips from new players
          at hosted tables in seven days, you can play them there only for free.
        </li>
        <li>
          A rating is provisional while its player is new, or has under ten rated games. A game
          against a provisional opponent, or with a provisional partner whom you brought, can't lift
          a rating past {PROVISIONAL_CEILING}, or move one that is above.
        </li>
        <li>The same opponent counts toward your rating three times a day.</li>
        <li>
          A quick seat keeps apart players who share an internet address, unless they came as
          partners.
        </li>
      </ul>
    </article>
  );
}
