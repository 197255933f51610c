// Writes to standard error. A message may quote a file, whose control characters must not reach the terminal.

/** @param {string} message its line ends are kept */
export function warn(message) {
  const lines = message.split("\n").map((line) => line.replace(/\p{Cc}+/gu, " "));
  console.error(lines.join("\n"));
}

/**
 * One line for a problem of a pack or an import.
 * @param {{ severity: string, place: string, message: string }} problem
 * @param {string} file
 */
export function warnOfProblem({ severity, place, message }, file) {
  warn(`${severity}: ${file}${place && `, ${place}`}: ${message}`.replaceAll("\n", " "));
}
