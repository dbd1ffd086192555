// The browser's Back. The history has one entry for each level that there is to go back from.

let ways = []; // The actions, the next one first.
let moving = false; // Whether this page itself is moving through the history.

const depth = () => history.state?.depth ?? 0;

export function setWaysBack(actions) {
  ways = actions;
}

/** Call it once no tap is waiting. */
export function matchHistory() {
  if (moving) return;
  while (depth() < ways.length) history.pushState({ depth: depth() + 1 }, "");
  if (depth() > ways.length) {
    moving = true;
    history.go(ways.length - depth());
  }
}

export function watchBack(goBack) {
  addEventListener("popstate", () => {
    const byThePlayer = !moving;
    moving = false;
    if (byThePlayer && depth() < ways.length) goBack(ways[ways.length - depth() - 1]);
    else matchHistory();
  });
}
