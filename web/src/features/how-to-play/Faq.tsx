const ANSWERS = {
  "Why can't I play this card?":
    "Either you hold the suit that was led, and must follow it, or you are leading a spade before spades are broken. Tap the card, and the table says which.",
  "What if I run out of time?":
    "That turn is played for you, and you are marked away. Touch the table, and you play again from your next turn. Automatic play never bids blind, and bids nil only when it must.",
  "What if I lose my connection, or close the page?":
    "You stay in the game. The page reconnects by itself, and opening it again brings you back to the same hand. With an account, you can carry on from another device.",
  "Can I leave a game?":
    "Before it starts, freely. Afterwards it is a forfeit: you lose your entry and can't return, and from the second quick seat that you leave in a day, you wait before the next. If your opponents have all left, you have won, and may end the game.",
  "Am I playing people or bots?":
    "People first. If a quick seat is still short after a few seconds, bots fill in. A bot always has a robot's face and a Bot label, and sees only what you would see in its seat.",
  "Can the game go faster?":
    "Alone with bots, choose Fast in the settings. At any table you can tap your card before your turn comes, once the trick has been led, and a setting plays a card for you when it is the only one allowed.",
  "How do I play with friends?":
    "Host a table and send its link, or choose Bring a partner to join a Pairs queue as a team.",
  "How do tournaments work?":
    "Enter one from Tournaments, keep the site open, and you are taken to each round's table. A round is a fixed number of hands. A bot plays for you while you are absent, and leaving a game means leaving the tournament. With an account you can organise your own, for friends, a club or everyone.",
  "Are the deals rigged?":
    "You needn't take our word for it. Your browser adds randomness to every shuffle, and checks the cards when the game is over. Fair deals, above, says how.",
  "How do ratings work?":
    "Quick seats are rated, in Pairs, Solo and Cutthroat apart. Beating stronger players counts for more, and a forfeit is a loss, unless your partner left first. Hosted tables are never rated. Fair play, above, says when a game leaves a rating as it is.",
  "Who can see my games?":
    "Anyone can watch a public game, without seeing any hand, and replay it afterwards with all hands open. A private game needs its invite to watch, and its replay needs a link from someone who was there.",
  "What if I forget my password?":
    "Choose Forgot your password? where you sign in, and give one of the recovery codes that came with your account. While you are signed in, the account page can give you new ones.",
  "Are chips real money?":
    "No. Chips and gems can't be bought, cashed out or sent to anyone. Gems unlock card backs, felts and faces, and never affect play.",
  "Can I play with a keyboard?":
    "Yes. On your turn the focus moves to your cards or bids. The arrow keys choose, Enter or Space plays, Tab reaches everything else, and Escape closes whatever is open.",
};

export function Faq() {
  return (
    <div class="panel prose">
      {Object.entries(ANSWERS).map(([question, answer]) => (
        <details key={question}>
          <summary>{question}</summary>
          <p>{answer}</p>
        </details>
      ))}
    </div>
  );
}
