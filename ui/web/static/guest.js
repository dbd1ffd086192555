// The page of a tablet that joins a host.

import { start } from "./app.js";
import { followTheSystem } from "./display.js";
import { Socket } from "./socket.js";

followTheSystem();
start((link) => new Socket(link));
