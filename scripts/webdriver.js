// Prints the browser settings for wasm-bindgen-test.
import { args, executablePath } from "./chromium.js";

console.log(JSON.stringify({ "goog:chromeOptions": { binary: executablePath, args } }));
