// What src/json.rs writes.

export interface View {
  title: string;
  theme: "system" | "light" | "dark";
  animation: boolean;
  announcement: [serial: number, text: string];
  focus: number;
  wake: number | null;
  buttons: Control[];
  game: Game | null;
  options: Options | null;
}

export interface Control {
  id: number;
  label: string;
  enabled: boolean;
  selected: boolean;
}

export type Mark = "X" | "O" | "";

export interface Game {
  tiles: { caption: string; count: number; active: boolean }[];
  score: string;
  status: string;
  message: string;
  footnote: string;
  squares: { control: Control; mark: Mark; advice: string; states: string[] }[];
  lines: [from: number, to: number][];
  drawn: boolean;
  placing: Mark;
}

export interface Options {
  heading: string;
  groups: [label: string, choices: Control[]][];
  question: string;
}
