// What src/json.rs writes.

export interface View {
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

export type Mark = "X" | "O" | "";
export type Place = [column: number, row: number];

export interface Game {
  header: Control[];
  tiles: { caption: string; count: number; active: boolean }[];
  score: string;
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
  heading: string;
  rows: {
    kind: "choices" | "control" | "text" | "keys";
    label: string;
    controls: Control[];
    note: string;
  }[];
}
