// Runs before anything is painted, so that a saved theme does not begin with a flash of the other.

try {
  const saved = JSON.parse(localStorage.getItem("tictactoe/state.json") ?? "");
  document.documentElement.dataset.theme = saved.options.theme;
} catch {
  // The game itself says what is wrong with the storage.
}

// The class "stuck" shows the message that the game could not be loaded. A page that is opened as a
// file gets neither its module nor its WebAssembly.
document.documentElement.classList.toggle("stuck", location.protocol === "file:");

// A script that arrives cut off, or not at all, would otherwise leave the page blank.
function showIfStuck() {
  if (document.querySelector("main[hidden]")) document.documentElement.classList.add("stuck");
}
addEventListener("error", showIfStuck, true);
