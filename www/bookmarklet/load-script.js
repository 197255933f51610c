// Adds the widget's script to the page, without starting it.

/** A host that never answers must end in the reader's button, not in silence. */
const PATIENCE_MS = 15_000;

/** @param {string} url */
export async function loadScript(url) {
  const script = document.createElement("script");
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  try {
    await new Promise((resolve, reject) => {
      const fail = () => reject(new Error(`Chronogloss: ${url} was blocked, or could not be reached.`));
      timer = setTimeout(fail, PATIENCE_MS);
      script.addEventListener("load", resolve);
      script.addEventListener("error", fail);
      script.dataset.auto = "false";
      script.referrerPolicy = "no-referrer";
      script.src = trusted(url);
      document.documentElement.append(script);
    });
  } finally {
    clearTimeout(timer);
    script.remove();
  }
}

/**
 * A page that requires Trusted Types takes a script's address only from a policy.
 * @param {string} url
 * @returns {string}
 */
function trusted(url) {
  try {
    const { trustedTypes } = /** @type {any} */ (window);
    return trustedTypes.createPolicy("chronogloss", { createScriptURL: () => url }).createScriptURL(url);
  } catch {
    return url;
  }
}
