// What the server sends. A seat is 0 or 1.

type GameName = "pokemon" | "splendor";
type Child = Node | string | number | false | null | undefined | Child[];

/** What a page is drawn with. `signal` ends when the user leaves it. */
interface Visit {
  query: URLSearchParams;
  signal: AbortSignal;
  show(content: Child, tools?: Child): void;
}

interface Calls {
  cards: Pool;
  catalogue: Catalogue;
  start: { id: number; notes: string[] };
  show: Update;
  move: Update;
  undo: Update;
  hint: Opinion;
  review_play: { id: number };
  review_file: { id: number };
  upload: { id: number };
  frames: Reviewed;
  judge: { opinions: Opinion[]; marks: Mark[] | null };
  play_on: { id: number };
  run: { events: RunEvent[]; from: number; next: number; has_more: boolean; idle_seconds: number };
  table: MatchupTable;
}

interface Catalogue {
  decks: { name: string; cards: number[] }[];
  players: Record<GameName, string[]>;
  games: string[];
  runs: string[];
  tables: string[];
}

// Any game

interface Line {
  seat: number | null;
  kind: "turn" | "move" | "effect" | "milestone" | "result";
  text: string;
}

interface Scene {
  board: PokemonBoard | SplendorBoard;
  lines: Line[];
}

interface Offer {
  label: string;
  path: string[];
  gesture: "clicks" | "any_order" | "confirm" | "button";
  role: string | null;
  card: number | null;
}

interface Asked {
  seat: number;
  question: string;
  options: Offer[];
}

interface Update {
  game: GameName;
  seat: number;
  names: string[];
  version: number;
  can_undo: boolean;
  scenes: Scene[];
  asked: Asked | null;
  result: "win" | "loss" | "draw" | null;
}

interface Opinion {
  chance: number;
  ranking: { option: number; share: number; chance: number | null }[];
  win: number | null;
}

interface Mark {
  frame: number;
  seat: number;
  missed_win: boolean;
  drop: number;
}

interface Reviewed {
  game: GameName;
  names: string[];
  seat: number;
  note: string | null;
  points: number[] | null;
  winners: (number | null)[];
  frames: (Scene & { turn: number; asked: Asked | null; chosen: number | null })[];
}

/** A thing on the board that can be clicked, or looked at more closely. */
interface Piece {
  key: string;
  label: string;
  class: string;
  details?: () => Child;
}

/** How a board is to be drawn. `seat` sits at the bottom. */
interface Seating {
  seat: number;
  names: string[];
  /** The board that was drawn before, if one was. */
  earlier?: Scene["board"];
  piece(piece: Piece, ...children: Child[]): HTMLElement;
}

// Pokémon

interface Pool {
  cards: Record<number, Card>;
  attacks: Record<number, { name: string; damage: number; cost: string[]; text: string }>;
}

interface Card {
  name: string;
  kind: string;
  type: string;
  tags: string[];
  hp: number;
  prizes: number;
  retreat: number;
  weakness: string | null;
  resistance: string | null;
  evolves_from: string | null;
  ability: string;
  text: string;
  attacks: number[];
}

interface Pile {
  count: number;
  known: number[];
}

interface Pokemon {
  place: number;
  /** 0 while it is face down. */
  card: number;
  hp: number;
  max_hp: number;
  energy: string[];
  energy_cards: number[];
  tools: number[];
  beneath: number[];
  conditions: string[];
  effects: number[];
  attacks: { id: number; cost: string[]; paid: boolean }[];
  retreat: number;
  aimed: number;
}

interface PokemonSide extends Record<"hand" | "deck" | "discard" | "prizes" | "looking", Pile> {
  bench_size: number;
  effects: number[];
  pokemon: Pokemon[];
}

interface PokemonBoard {
  turn: number;
  player: number;
  stadium: number | null;
  used: Record<string, boolean>;
  sides: PokemonSide[];
}

// Splendor: gems are counted white, blue, green, red, black, gold.

interface Development {
  id: number;
  level: number;
  bonus: number;
  points: number;
  cost: number[];
}

interface SplendorSide {
  tokens: number[];
  bonuses: number[];
  points: number;
  reserve: (Development | { level: number })[];
}

interface SplendorBoard {
  bank: number[];
  nobles: { id: number; cost: number[] }[];
  rows: { level: number; deck: number; cards: Development[] }[];
  sides: SplendorSide[];
}

// Runs

interface Standing {
  name: string;
  share: number;
  win_rate: number;
  games: number;
}

/** A line of a run's `log.jsonl`. */
interface RunEvent {
  event: string;
  net?: string;
  backend?: string;
  message?: string;
  opponents?: Standing[];
  [figure: string]: unknown;
}

interface MatchupTable {
  names: string[];
  cells: ({ games: number; win_rate: number; low: number; high: number } | null)[][];
  left_out: number;
}
