// Starts the app if the browser has all that it needs. Old browsers must be able to read this file.

(function () {
  var supports = window.CSS && CSS.supports && CSS.supports("selector(:has(a))");
  var modern = supports && "inert" in HTMLElement.prototype && window.OffscreenCanvas && window.DecompressionStream;
  var lack = "";
  if (window.isSecureContext === false) {
    lack = "afvcards needs an address that begins with https://.";
  } else if (!modern || !navigator.locks) {
    lack = "This browser is too old for afvcards. It needs iPadOS or iOS 16.4, Chrome 112 or Firefox 121, or later.";
  } else if (!window.WebAssembly) {
    lack = "afvcards needs WebAssembly, which this browser has turned off. On an iPad, Lockdown Mode does that.";
  }
  if (lack) {
    document.getElementById("starting-words").textContent = lack;
    document.getElementById("starting").className = "stopped";
  } else {
    var script = document.createElement("script");
    script.type = "module";
    script.src = "static/begin.js";
    document.head.appendChild(script);
  }
})();
