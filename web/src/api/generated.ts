// Written by scripts/generate_web_types.py from spades_api. Do not edit.

export const SILENCE_MEANS_DEAD_MS = 5000;

export const CloseCode = {
  RESTARTING: 1012,
  TRY_LATER: 1013,
  SIGNED_OUT: 4401,
  BANNED: 4403,
  NO_HELLO: 4408,
  OVER_LIMIT: 4429,
} as const;

export type Message =
  | AccountDeletion
  | Act
  | Avatar
  | Back
  | Balance
  | Bid
  | BidPlaced
  | BlindAnswered
  | BlindChoice
  | Browse
  | Card
  | CardPicked
  | CardPlayed
  | CardsDealt
  | Career
  | ClientFrame
  | Contribute
  | Countdown
  | Credentials
  | DraftChoice
  | Ending
  | Error
  | Feats
  | GameKind
  | GameLeft
  | GamePaused
  | GameRecord
  | GameResumed
  | GameView
  | HandBegan
  | HandRecord
  | HandResult
  | HandScored
  | Heartbeat
  | Hello
  | Hint
  | Item
  | ItemPrice
  | Leader
  | Leaderboard
  | Level
  | Me
  | Mode
  | NewAccount
  | NewPassword
  | NewReport
  | NewTable
  | NewTicket
  | OpenHand
  | Opening
  | Over
  | Party
  | PasswordChange
  | PasswordCheck
  | PastGame
  | PastGamePage
  | Pause
  | PauseGame
  | Phase
  | Play
  | Player
  | Preferences
  | PreferencesChange
  | Prices
  | Problem
  | Profile
  | ProfileChange
  | Proof
  | QuickSeat
  | RatingPoint
  | Reason
  | Record
  | Recovery
  | RecoveryCodes
  | Remark
  | Replay
  | ReportCategory
  | ResumeGame
  | Review
  | Rewards
  | Rules
  | RunningGame
  | RunningGames
  | Said
  | Saying
  | ScoreQuestion
  | Seat
  | SeatAway
  | SeatBack
  | SeatChoice
  | SeatForfeited
  | SeenPick
  | ServerFrame
  | Session
  | Setup
  | SideScore
  | SpadesBroken
  | Standing
  | Statement
  | StatementLine
  | Status
  | Table
  | TableChanged
  | TableLeft
  | TablePage
  | TableSeat
  | TableState
  | TablesChanged
  | Talk
  | Terms
  | Ticket
  | TicketClosed
  | TierPayouts
  | Trick
  | TrickWon
  | TurnBegan
  | Unlock
  | Update
  | View
  | Waiting
  | Watch
  | Welcome;
export type Avatar =
  | "bear"
  | "cat"
  | "fox"
  | "frog"
  | "koala"
  | "lion"
  | "owl"
  | "panda"
  | "penguin"
  | "pig"
  | "rabbit"
  | "whale";
/**
 * A seat's bid. `blind` is placed by answering `BlindChoice.BLIND`, before the deal.
 */
export type Bid =
  "1" | "10" | "11" | "12" | "13" | "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9" | "blind" | "nil";
export type BlindChoice = "blind" | "look";
/**
 * A card, equal to its notation. Ranks run from 2 to the ace's 14; the jokers are above.
 */
export type Card =
  | "2C"
  | "2D"
  | "2H"
  | "2S"
  | "3C"
  | "3D"
  | "3H"
  | "3S"
  | "4C"
  | "4D"
  | "4H"
  | "4S"
  | "5C"
  | "5D"
  | "5H"
  | "5S"
  | "6C"
  | "6D"
  | "6H"
  | "6S"
  | "7C"
  | "7D"
  | "7H"
  | "7S"
  | "8C"
  | "8D"
  | "8H"
  | "8S"
  | "9C"
  | "9D"
  | "9H"
  | "9S"
  | "AC"
  | "AD"
  | "AH"
  | "AS"
  | "BJ"
  | "JC"
  | "JD"
  | "JH"
  | "JS"
  | "KC"
  | "KD"
  | "KH"
  | "KS"
  | "LJ"
  | "QC"
  | "QD"
  | "QH"
  | "QS"
  | "TC"
  | "TD"
  | "TH"
  | "TS";
export type DraftChoice = "discard" | "keep";
export type GameKind = "cutthroat" | "pairs" | "solo";
export type ClientFrame =
  Hello | Contribute | Act | Back | PauseGame | ResumeGame | Talk | Browse | Watch;
/**
 * All that can be said at a table. The last three faces are unlocked with gems.
 */
export type Saying =
  | "face_cool"
  | "face_crown"
  | "face_laugh"
  | "face_party"
  | "face_sad"
  | "face_smile"
  | "face_thinking"
  | "face_wow"
  | "good_game"
  | "good_luck"
  | "hello"
  | "oops"
  | "so_close"
  | "sorry"
  | "thanks"
  | "well_played";
export type Ending = "forfeited" | "lost" | "void" | "won";
export type Mode = "jokers" | "mirror" | "standard" | "suicide" | "whiz";
export type Phase = "bid" | "blind" | "done" | "draft" | "play";
export type Level = "easy" | "expert" | "standard";
/**
 * What gems unlock.
 */
export type Item =
  | "back_aurora"
  | "back_ember"
  | "back_royal"
  | "face_cool"
  | "face_crown"
  | "face_party"
  | "felt_ocean"
  | "felt_slate"
  | "felt_wine";
export type ReportCategory = "bug" | "rules" | "chips" | "player" | "other";
export type Reason =
  "daily_bonus" | "entry" | "grant" | "prize" | "refund" | "starting_chips" | "top_up" | "unlock";
export type ServerFrame =
  | Welcome
  | Heartbeat
  | Error
  | Waiting
  | TicketClosed
  | TableChanged
  | TableLeft
  | TablesChanged
  | Opening
  | GameView
  | Update
  | Said
  | Over
  | GameLeft;
export type TableState = "open" | "playing" | "starting";

/**
 * A guest has no password, and needs none.
 */
export interface AccountDeletion {
  password?: string | null;
}
/**
 * `turn` comes from the last view or update, so sending this twice acts once.
 */
export interface Act {
  type: "act";
  game: string;
  turn: number;
  action: string | number;
}
/**
 * The player has touched the table, and so is no longer away.
 */
export interface Back {
  type: "back";
  game: string;
}
export interface Balance {
  chips: number;
  gems: number;
}
export interface BidPlaced {
  type: "bid_placed";
  seat: number;
  bid: Bid;
}
export interface BlindAnswered {
  type: "blind_answered";
  seat: number;
  choice: BlindChoice;
}
/**
 * Turns `tables_changed` frames on or off for this socket.
 */
export interface Browse {
  type: "browse";
  on: boolean;
}
export interface CardPicked {
  type: "card_picked";
  pick: SeenPick;
}
/**
 * One turn of the draft. Its cards are null for those who may not see them.
 */
export interface SeenPick {
  seat: number;
  choice: DraftChoice;
  kept: Card | null;
  discarded: Card | null;
}
export interface CardPlayed {
  type: "card_played";
  seat: number;
  card: Card;
}
/**
 * Every seat has 13 cards; these are the reader's.
 */
export interface CardsDealt {
  type: "cards_dealt";
  cards: Card[];
}
/**
 * A player's games of one kind. Only quick seats are rated; `rating` is null before the first.
 *
 * `ratings` holds the rating after each of the last hundred, oldest first.
 */
export interface Career {
  game: GameKind;
  games: number;
  wins: number;
  feats: Feats;
  rating: number | null;
  rated_games: number;
  provisional: boolean;
  ratings: RatingPoint[];
}
/**
 * Counts over finished hands. The contracts and bags are those of the seat's side.
 */
export interface Feats {
  hands: number;
  contracts: number;
  contracts_made: number;
  nils: number;
  nils_made: number;
  bags: number;
}
export interface RatingPoint {
  game: string;
  rating: number;
  at_ms: number;
}
/**
 * The first frame. On reconnecting, name the `game` on screen, to be told if it has ended.
 *
 * A page that has the session's cookie needs no `token`.
 */
export interface Hello {
  type: "hello";
  token?: string;
  game?: string | null;
}
/**
 * The answer to `opening`: 32 random hexadecimal digits, to go into every shuffle.
 */
export interface Contribute {
  type: "contribute";
  game: string;
  randomness: string;
}
export interface PauseGame {
  type: "pause";
  game: string;
}
export interface ResumeGame {
  type: "resume";
  game: string;
}
export interface Talk {
  type: "talk";
  game: string;
  say: Saying;
}
/**
 * Follows a game as a spectator; null stops. A private table's needs its `invite` code.
 */
export interface Watch {
  type: "watch";
  game: string | null;
  invite?: string | null;
}
/**
 * The turn's clock, counted from when the frame was sent.
 *
 * It starts after the pause that shows a deal, a trick or a score; `left_ms` includes that pause.
 * The seat to act need not wait for it.
 */
export interface Countdown {
  starts_in_ms: number;
  left_ms: number;
}
export interface Credentials {
  username: string;
  password: string;
}
export interface Error {
  type: "error";
  code: string;
  message: string;
}
/**
 * The player has no seat in this game, having forfeited it; no more of it will be sent.
 */
export interface GameLeft {
  type: "game_left";
  game: string;
}
export interface GamePaused {
  type: "game_paused";
  pause: Pause;
}
/**
 * Who paused the game, and how soon it resumes by itself.
 *
 * A player who is alone with bots at a free table resumes it in that time, or it is called off.
 */
export interface Pause {
  seat: number;
  left_ms: number;
}
/**
 * A record, with who sat where, who forfeited, whether it was voided, and its deals' proof.
 */
export interface GameRecord {
  format: number;
  rules: Rules;
  first_dealer: number;
  start: Standing;
  hands: HandRecord[];
  names: string[];
  forfeits: number[];
  void: boolean;
  proof: Proof;
}
/**
 * What a table plays.
 */
export interface Rules {
  game: GameKind;
  mode: Mode;
  players: number;
  target: number;
  nil: boolean;
  blind_nil: boolean;
  hand_limit: number;
  open_draft: boolean;
}
/**
 * Scores and bags, by side.
 */
export interface Standing {
  scores: number[];
  bags: number[];
}
/**
 * The deck, top first, and every decision in order.
 */
export interface HandRecord {
  deck: string;
  actions: string;
}
/**
 * In lower-case hexadecimal. A seat that made no contribution has the empty text.
 */
export interface Proof {
  commitment: string;
  contributions: string[];
  seed: string;
}
export interface GameResumed {
  type: "game_resumed";
}
/**
 * The whole game as this seat may see it. It replaces whatever the client had.
 *
 * `hints` says whether this seat may ask for them. `pauses_left` is null where there is no limit.
 */
export interface GameView {
  type: "view";
  game: string;
  seq: number;
  turn: number;
  legal: string[];
  view: View;
  seats: Seat[];
  setup: Setup;
  queue: string | null;
  table: string | null;
  clock: Countdown | null;
  pause: Pause | null;
  commitment: string;
  contributions: string[];
  hints?: boolean;
  pauses_left?: number | null;
}
/**
 * The game from one seat; from a spectator's place if `seat` is null.
 */
export interface View {
  rules: Rules;
  seat: number | null;
  hand_number: number;
  dealer: number;
  phase: Phase;
  to_act: number | null;
  legal: string[];
  hand: Card[];
  hand_sizes: number[];
  looked: number[];
  drawn: Card | null;
  picks: SeenPick[];
  bids: (Bid | null)[];
  tricks: Trick[];
  trick: Play[];
  tricks_won: number[];
  spades_broken: boolean;
  standing: Standing;
  results: HandResult[];
  winners: number[] | null;
}
/**
 * A finished trick, the lead first.
 */
export interface Trick {
  plays: Play[];
  winner: number;
}
export interface Play {
  seat: number;
  card: Card;
}
/**
 * A line of the scoresheet: `bids` and `tricks` by seat, the rest by side.
 */
export interface HandResult {
  bids: Bid[];
  tricks: number[];
  sides: SideScore[];
  standing: Standing;
}
/**
 * One side's hand. `points` is the sum of the four parts above it; `bags` carry on.
 */
export interface SideScore {
  contract: number;
  contract_tricks: number;
  new_bags: number;
  contract_points: number;
  overtrick_points: number;
  nil_points: number;
  bag_points: number;
  points: number;
  bags: number;
}
/**
 * A seat that is away or forfeited is played automatically.
 */
export interface Seat {
  player: Player;
  away: boolean;
  forfeited: boolean;
}
export interface Player {
  id: string;
  name: string;
  avatar: Avatar;
  bot: boolean;
}
/**
 * Everything that is settled before anyone pays.
 *
 * `turn_seconds` is 0 for no clock. With `hints`, they are allowed even against people.
 */
export interface Setup {
  rules: Rules;
  terms: Terms;
  turn_seconds: number;
  private: boolean;
  bot_level: Level;
  hints?: boolean;
}
/**
 * `payout` is what each winner gets when one side wins; `gems` too are for each winner.
 */
export interface Terms {
  entry: number;
  share_percent: number;
  prize: number;
  payout: number;
  gems: number;
}
export interface HandBegan {
  type: "hand_began";
  number: number;
  dealer: number;
}
/**
 * `winners` lists the seats that won on score, if this hand ended the game.
 */
export interface HandScored {
  type: "hand_scored";
  result: HandResult;
  winners: number[] | null;
}
/**
 * Sent to a quiet socket, so that silence means a dead link.
 */
export interface Heartbeat {
  type: "heartbeat";
}
/**
 * What the strongest bot would do in this seat on this turn.
 */
export interface Hint {
  turn: number;
  action: string;
}
export interface ItemPrice {
  item: Item;
  gems: number;
}
export interface Leader {
  rank: number;
  player: Player;
  rating: number;
  rated_games: number;
  provisional: boolean;
}
/**
 * A rating is provisional for `established_after_games` at least, and ranks below the rest.
 *
 * Equal ratings share a rank. Pass `next` as `after` for the following page. `me` is the caller's
 * own line, on whichever page it is.
 */
export interface Leaderboard {
  game: GameKind;
  leaders: Leader[];
  established_after_games: number;
  next?: string | null;
  me?: Leader | null;
}
/**
 * A guest has no `username`. `muted` holds the ids of players whose talk to hide.
 */
export interface Me {
  player: Player;
  username: string | null;
  preferences: Preferences;
  muted: string[];
  recovery_codes_left?: number;
}
export interface Preferences {
  sound: boolean;
  animation: "fast" | "normal" | "off" | "slow";
  four_colour_deck: boolean;
  sort_order: "high_to_low" | "low_to_high";
  two_taps_to_play: boolean;
  card_back: "back_aurora" | "back_classic" | "back_ember" | "back_royal";
  felt: "felt_classic" | "felt_ocean" | "felt_slate" | "felt_wine";
}
/**
 * The `recovery_codes` are shown only this once.
 */
export interface NewAccount {
  player: Player;
  username: string | null;
  preferences: Preferences;
  muted: string[];
  recovery_codes_left?: number;
  recovery_codes?: string[];
}
/**
 * The player's only session now, and the `recovery_codes` that replace their old ones.
 */
export interface NewPassword {
  token: string;
  player: Player;
  recovery_codes: string[];
}
/**
 * `game` and `turn` say where the player was. `about_player` is another player's id.
 */
export interface NewReport {
  category: ReportCategory;
  note?: string;
  game?: string | null;
  turn?: number | null;
  about_player?: string | null;
}
/**
 * A rule that is left out is the game's usual one. `bot_level` and `hints` are for free tables.
 *
 * `turn_seconds` is 5 to 20. A free private table may also have 30, 60 or 300. With 0 there is no
 * clock, and the table, which must be free, is for its host and bots alone.
 */
export interface NewTable {
  game: GameKind;
  mode?: Mode | null;
  players?: number | null;
  target?: number | null;
  nil?: boolean | null;
  blind_nil?: boolean | null;
  hand_limit?: number | null;
  open_draft?: boolean | null;
  turn_seconds?: number;
  entry?: number | "all_in";
  private?: boolean;
  bot_level?: Level;
  hints?: boolean;
}
/**
 * `with_friend` opens a party in a Pairs queue, which waits until the friend joins it.
 */
export interface NewTicket {
  queue: string;
  with_friend?: boolean;
}
/**
 * A hand with nothing hidden. `cards` is what each seat was dealt, or had drafted.
 *
 * A game that was cut short can end on a hand with an unfinished `trick` and no `result`.
 */
export interface OpenHand {
  dealer: number;
  cards: Card[][];
  picks: SeenPick[];
  bids: (Bid | null)[];
  tricks: Trick[];
  trick: Play[];
  result: HandResult | null;
}
/**
 * The countdown to the deal. `commitment` is the hash of the game's secret seed.
 *
 * A player may `contribute` until it ends, and should answer each of these frames alike.
 */
export interface Opening {
  type: "opening";
  game: string;
  commitment: string;
  left_ms: number;
  players: Player[];
  setup: Setup;
}
/**
 * `payouts` are chips by seat, and `gems` go to each winner. `proof` reveals the seed.
 *
 * A `void` game returns the entries, and has no proof here. If it was called off before the deal,
 * or its log can't be read, its replay answers `no_record`.
 */
export interface Over {
  type: "over";
  game: string;
  winners: number[];
  payouts: number[];
  gems: number;
  void: boolean;
  proof: Proof | null;
  replay_path: string;
}
/**
 * Two friends who queue as partners. While it has one player, it waits for the other.
 */
export interface Party {
  code: string;
  queue: string;
  setup: Setup;
  players: Player[];
  invite_path: string;
}
export interface PasswordChange {
  current_password: string;
  new_password: string;
}
export interface PasswordCheck {
  password: string;
}
/**
 * One player's part in a game. `scores` is by side, and empty if the game is void.
 */
export interface PastGame {
  id: string;
  setup: Setup;
  queue: string | null;
  players: Player[];
  seat: number;
  ending: Ending;
  scores: number[];
  payout: number;
  rating_change: number | null;
  ended_ms: number;
}
/**
 * Newest first. Pass `next` as `after` for the following page.
 */
export interface PastGamePage {
  games: PastGame[];
  next: string | null;
}
/**
 * What is left out stays as it is.
 */
export interface PreferencesChange {
  sound?: boolean | null;
  animation?: ("slow" | "normal" | "fast" | "off") | null;
  four_colour_deck?: boolean | null;
  sort_order?: ("low_to_high" | "high_to_low") | null;
  two_taps_to_play?: boolean | null;
  card_back?: ("back_classic" | "back_aurora" | "back_ember" | "back_royal") | null;
  felt?: ("felt_classic" | "felt_ocean" | "felt_wine" | "felt_slate") | null;
}
export interface Prices {
  quick_seats: QuickSeat[];
  tiers: TierPayouts[];
  items: ItemPrice[];
  all_in_above_chips: number;
  all_in_most_chips: number;
  all_in_share_percent: number;
  starting_chips: number;
  gems_for_a_win: number;
  bonus_chips: number;
  bonus_gems: number;
  bonus_gems_every_days: number;
  top_up_to_chips: number;
  top_up_every_hours: number;
  stake_limit_chips?: number;
}
export interface QuickSeat {
  queue: string;
  rules: Rules;
  terms: Terms;
  turn_seconds: number;
}
/**
 * An entry that a host may choose, and what each winner gets.
 */
export interface TierPayouts {
  entry: number;
  share_percent: number;
  pairs: number;
  four_alone: number;
  two_alone: number;
}
/**
 * The body of every HTTP error. `code` is stable; `message` is for people.
 */
export interface Problem {
  code: string;
  message: string;
}
/**
 * `playing` is the public game that the player is in, which anyone can watch.
 */
export interface Profile {
  player: Player;
  careers: Career[];
  playing: string | null;
}
export interface ProfileChange {
  name?: string | null;
  avatar?: Avatar | null;
}
export interface Record {
  format: number;
  rules: Rules;
  first_dealer: number;
  start: Standing;
  hands: HandRecord[];
}
/**
 * `code` is one of the account's recovery codes, in any letter case.
 */
export interface Recovery {
  username: string;
  code: string;
  new_password: string;
}
/**
 * Each sets a new password once. They replace any earlier codes, and are not shown again.
 */
export interface RecoveryCodes {
  recovery_codes: string[];
}
/**
 * With what it could see in `view`, the seat `chose` one action where another was `better`.
 *
 * `margin` is the chance of winning the game that this cost, from 0 to 1, and `margin_error` is
 * that figure's standard error.
 */
export interface Remark {
  view: View;
  chose: string;
  better: string;
  margin: number;
  margin_error: number;
}
/**
 * `replay_path` is its page. For a private game, that link has the `key` to it.
 */
export interface Replay {
  id: string;
  setup: Setup;
  players: Player[];
  hands: OpenHand[];
  winners: number[];
  forfeits: number[];
  void: boolean;
  ended_ms: number;
  replay_path: string;
}
/**
 * The costliest of a seat's own `decisions`, worst first. Ask again until it is `done`.
 */
export interface Review {
  seat: number;
  done: boolean;
  hands: number;
  hands_reviewed: number;
  decisions: number;
  remarks: Remark[];
}
/**
 * What the player can claim, and has unlocked. A wait of 0 means now.
 *
 * `bonus_day` is the day in a row that the next bonus counts as, and `bonus_gems` its gems.
 * `top_up_chips` is 0 for a player who has too many chips to be topped up.
 */
export interface Rewards {
  bonus_in_ms: number;
  bonus_day: number;
  bonus_chips: number;
  bonus_gems: number;
  top_up_in_ms: number;
  top_up_chips: number;
  unlocked: Item[];
}
export interface RunningGame {
  id: string;
  setup: Setup;
  queue: string | null;
  players: Player[];
  started_ms: number;
}
/**
 * Newest first.
 */
export interface RunningGames {
  games: RunningGame[];
}
export interface Said {
  type: "said";
  game: string;
  seat: number;
  say: Saying;
}
/**
 * One side's hand: a bid and a count of tricks for each of its seats, and the bags it had.
 */
export interface ScoreQuestion {
  bids: Bid[];
  tricks: number[];
  bags?: number;
}
export interface SeatAway {
  type: "seat_away";
  seat: number;
}
export interface SeatBack {
  type: "seat_back";
  seat: number;
}
/**
 * Without a `seat`: the one that the player has, or else the first empty one.
 */
export interface SeatChoice {
  seat?: number | null;
}
export interface SeatForfeited {
  type: "seat_forfeited";
  seat: number;
}
/**
 * The answer to `hello`: where the player is. If `game` is set, its frames follow.
 *
 * An invite is `base_url` and an `invite_path`. `build` changes when the web client does. The
 * link is dead if nothing arrives for `silence_ms`.
 */
export interface Welcome {
  type: "welcome";
  player: Player;
  game: string | null;
  table: Table | null;
  ticket: Ticket | null;
  base_url: string;
  build: string;
  silence_ms?: number;
}
/**
 * `id` is also the invite code. Of two copies, the one with the higher `version` is newer.
 */
export interface Table {
  id: string;
  version: number;
  state: TableState;
  setup: Setup;
  host: string | null;
  seats: (TableSeat | null)[];
  game: string | null;
  invite_path: string;
}
/**
 * A taken seat. After a game it is kept for a minute, not `agreed`, for its player to retake.
 *
 * The game can't start until every player is `connected`.
 */
export interface TableSeat {
  player: Player;
  agreed: boolean;
  connected: boolean;
}
/**
 * A place in a queue. `seats_taken` counts this player too.
 *
 * `bots_in_ms` is the time until bots take the empty seats: null while a party waits for a friend.
 */
export interface Ticket {
  id: string;
  queue: string;
  setup: Setup;
  seats_taken: number;
  bots_in_ms: number | null;
  party: Party | null;
}
/**
 * Sent about once a second while the player holds a ticket.
 */
export interface Waiting {
  type: "waiting";
  ticket: Ticket;
}
/**
 * The ticket has ended without a game. One that ends with a game is followed by its view.
 */
export interface TicketClosed {
  type: "ticket_closed";
  ticket: string;
  code: string;
  message: string;
}
/**
 * Sent to everyone who has a seat at the table, or has one kept for them.
 */
export interface TableChanged {
  type: "table";
  table: Table;
}
/**
 * The player has lost their seat: `left`, `removed`, `timed_out` or `not_enough_chips`.
 */
export interface TableLeft {
  type: "table_left";
  table: string;
  code: string;
  message: string;
}
/**
 * The list of open tables is worth fetching again. Sent at most once a second.
 */
export interface TablesChanged {
  type: "tables_changed";
}
/**
 * What happened next. `seq` rises by one each time; `clock` is null unless one is running.
 */
export interface Update {
  type: "update";
  game: string;
  seq: number;
  turn: number;
  legal: string[];
  events: (
    | HandBegan
    | BlindAnswered
    | CardsDealt
    | CardPicked
    | BidPlaced
    | CardPlayed
    | SpadesBroken
    | TrickWon
    | HandScored
    | TurnBegan
    | SeatAway
    | SeatBack
    | SeatForfeited
    | GamePaused
    | GameResumed
  )[];
  clock: Countdown | null;
}
export interface SpadesBroken {
  type: "spades_broken";
}
export interface TrickWon {
  type: "trick_won";
  seat: number;
}
/**
 * `drawn` is the card on offer, for the drafter alone.
 */
export interface TurnBegan {
  type: "turn_began";
  seat: number;
  phase: Phase;
  drawn: Card | null;
}
/**
 * Send `token` as `Authorization: Bearer …`, and in the socket's `hello`.
 */
export interface Session {
  token: string;
  player: Player;
}
/**
 * Newest first. Pass `next` as `after` for the following page.
 */
export interface Statement {
  lines: StatementLine[];
  next: string | null;
}
/**
 * `chips` and `gems` are the change, and `balance` is what the player had after it.
 */
export interface StatementLine {
  at_ms: number;
  reason: Reason;
  description: string;
  game: string | null;
  chips: number;
  gems: number;
  balance: Balance;
}
/**
 * `code` is `ok` when a new game can be played. Otherwise `down` names what is missing.
 */
export interface Status {
  code: string;
  message: string;
  down: string[];
}
/**
 * Pass `next` as `after` for the following page.
 */
export interface TablePage {
  tables: Table[];
  next: string | null;
}
export interface Unlock {
  item: Item;
}
