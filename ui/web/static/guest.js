// The page of a tablet that joins a host.

import { start } from "./app.js";
import { Socket } from "./socket.js";

start((link) => new Socket(link));
