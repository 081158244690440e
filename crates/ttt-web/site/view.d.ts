// What src/json.rs writes.

export interface View {
  language: string;
  /** The fragment of the game by link that is in view, and of one to share now. */
  link: string;
  share: string;
  notes: Note[];
  title: string;
  theme: "system" | "light" | "dark";
  animation: boolean;
  announcement: [serial: number, text: string];
  focus: number;
  sleep: number | null;
  game: Game | null;
  form: Form | null;
  footnote: string;
  footer: Control[];
}

export interface Control {
  id: number;
  kind: "square" | "button" | "choice" | "switch" | "menu";
  label: string;
  enabled: boolean;
  selected: boolean;
}

/** Times are in milliseconds, and loudness in hundredths. */
export type Note = [hertz: number, start: number, attack: number, fade: number, loudness: number];
export type Mark = "X" | "O" | "";
export type Place = [column: number, row: number];

export interface Game {
  header: Control[];
  tiles: { caption: string; count: number; active: boolean }[];
  score: string;
  linked: boolean;
  status: string;
  celebrated: Mark;
  message: string;
  board: Board;
}

export interface Board {
  side: number;
  blockSide: number;
  blocks: { winner: Mark; playable: Mark; winning: boolean; faded: boolean }[];
  labels: [columns: string[], rows: string[]];
  cells: Cell[];
  strikes: [from: Place, to: Place][];
  drawn: boolean;
  placing: Mark;
}

export interface Cell {
  control: Control;
  mark: Mark;
  suggested: Mark;
  advice: string;
  shortAdvice: string;
  adviceFor: Mark;
  spokenAdvice: string;
  states: string[];
}

export interface Form {
  /** Which one it is, whatever the language. */
  page: number;
  heading: string;
  rows: {
    kind: "choices" | "control" | "text" | "keys";
    label: string;
    controls: Control[];
    note: string;
  }[];
}
