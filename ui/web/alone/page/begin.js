// Shows the last screen. The rest of the page's code waits until Pyodide has loaded, which it would only slow down.

import { showLastScreen } from "./last_screen.js";
import { launchedEarly } from "./launch.js";
import { showProgress } from "./starting.js";

showLastScreen();
showProgress("Starting…", launchedEarly ? 0.1 : 0);
await launchedEarly?.needsThePage;
await import("./alone.js");
