// Runs first in a page under WebDriver, which cannot read the console, and notes what goes wrong.

{
  /** @type {string[]} */
  const problems = [];
  Object.assign(window, { problems });

  // Capturing also catches a file that fails to load.
  addEventListener("error", (event) => problems.push(event.message ?? `cannot load ${event.target}`), true);
  addEventListener("unhandledrejection", ({ reason }) => problems.push(String(reason)));
  document.addEventListener("securitypolicyviolation", (event) =>
    problems.push(`${event.effectiveDirective} blocked ${event.blockedURI}`),
  );
  console.error = (...parts) => problems.push(parts.join(" "));
}
