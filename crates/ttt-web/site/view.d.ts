// What src/json.rs writes.

export interface View {
  title: string;
  theme: "system" | "light" | "dark";
  animation: boolean;
  announcement: [serial: number, text: string];
  focus: number;
  sleep: number | null;
  footnote: string;
  footer: Control[];
  game: Game | null;
  form: Form | null;
}

export interface Control {
  id: number;
  label: string;
  enabled: boolean;
  selected: boolean;
}

export type Mark = "X" | "O" | "";
export type Place = [column: number, row: number];

export interface Game {
  tiles: { caption: string; count: number; active: boolean }[];
  score: string;
  status: string;
  message: string;
  cells: { control: Control; mark: Mark; advice: string; states: string[] }[];
  strikes: [from: Place, to: Place][];
  drawn: boolean;
  placing: Mark;
}

export interface Form {
  heading: string;
  rows: { kind: "choices" | "control" | "text"; label: string; controls: Control[] }[];
}
