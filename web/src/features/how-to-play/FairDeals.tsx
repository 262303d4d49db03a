import { Lesson } from "./Lesson";

export function FairDeals() {
  return (
    <>
      <div class="lessons">
        <Lesson title="1. The server commits" cards={["AS"]}>
          Before the deal it picks a secret number, the seed, and shows everyone its fingerprint. It
          can't change the seed afterwards without the fingerprint giving it away.
        </Lesson>
        <Lesson title="2. You add randomness" cards={["7D", "LJ", "4C"]} best="LJ">
          Then each player's browser sends a random number of its own. The first dealer and every
          shuffle come from the seed and those numbers together.
        </Lesson>
        <Lesson title="3. The seed is revealed" cards={["2H", "9S", "JD", "KC"]}>
          It would give away every hand, so it stays secret until the game is over. Then it goes to
          everyone at the table, and into the game's record.
        </Lesson>
        <Lesson title="4. Your browser checks" cards={["QH", "5C", "TS"]}>
          It shuffles again from the seed, and compares the result with every card that it showed
          you. Tap the shield on the result screen for what it found.
        </Lesson>
      </div>
      <div class="panel prose">
        <p>
          <b>Deals verified</b> means that the seed was not picked to suit anyone's cards, and that
          no card changed during the game. If your browser missed the opening, or its number was not
          used, the result says so, and only the second half is proved.
        </p>
        <h2>What it doesn't prove</h2>
        <ul>
          <li>
            <b>Secrecy.</b> The server knows every card. The check can't show that it told nobody,
            bots included.
          </li>
          <li>
            <b>That no player is in league with the server.</b> One who knew the seed and went last
            could try many numbers and send the best. The server could likewise choose whose number
            to miss.
          </li>
          <li>
            <b>That this page is honest.</b> The check is code from the same server. For a second
            opinion, download the record from the replay and run <code>spades verify</code> on it,
            or write your own check from the method in the project's documentation.
          </li>
          <li>
            <b>Anything about a game that was called off.</b> Its result has no check.
          </li>
        </ul>
      </div>
    </>
  );
}
