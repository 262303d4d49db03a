import { Lesson } from "./Lesson";

export function BotPartner() {
  return (
    <>
      <p>
        A table's bots are Easy, Standard, Advanced or Expert. Advanced and Expert bots follow four{" "}
        <dfn>conventions</dfn>: habits of play that partners can rely on. A bot keeps to them where
        they cost little, so now and then it will break one for a better card.
      </p>
      <div class="lessons">
        <Lesson title="High, then low, shows two cards" cards={["7D", "3D"]} best="7D">
          A <dfn>side suit</dfn> is any suit but spades. With just two small cards in one, the bot
          follows suit with the higher first and then the lower. That shows that it can{" "}
          <dfn>trump</dfn>, or play a spade on, the third trick in that suit.
        </Lesson>
        <Lesson title="The lowest of equal cards" cards={["QH", "KH"]} best="QH">
          Cards of one suit are <dfn>equal</dfn> when no card that is still to be played ranks
          between them, as with a king and a queen. The bot plays the lowest, so its queen may have
          the king behind it.
        </Lesson>
        <Lesson title="It returns your suit" cards={["4C", "AC", "8C"]} best="8C">
          To <dfn>lead</dfn> is to play a trick's first card. When the bot gets the lead, it{" "}
          <dfn>returns</dfn> your suit: it leads the suit that you led.
        </Lesson>
        <Lesson title="Your nil comes first" cards={["9H", "AH"]} best="AH">
          When you bid <dfn>nil</dfn>, a promise to take no trick, the bot puts <dfn>covering</dfn>{" "}
          you first: it plays high, so that your cards can lose to its own.
        </Lesson>
      </div>
      <p>
        An Expert also notices, as a game goes on, whether each player tends to bid high or low. It
        starts afresh in the next game.
      </p>
    </>
  );
}
