// Tells a SCORM 1.2 LMS how long the lesson was open, where the reader stopped, and that they reached the end.
// With no LMS, as in an IMS content package, it does nothing.
(() => {
  /** @typedef {Record<string, (...values: string[]) => unknown>} Api */

  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  const blocks = [...main.children];
  const opened = performance.now();
  const api = findApi(window) ?? findApi(window.opener) ?? findApi(attempt(() => window.top?.opener));
  if (api && call("LMSInitialize", "") === "true") track();

  function track() {
    // A teacher's preview, or a second look at marked work, changes no record.
    const isRecorded = !["browse", "review"].includes(call("LMSGetValue", "cmi.core.lesson_mode"));
    const status = call("LMSGetValue", "cmi.core.lesson_status");
    let isDone = ["completed", "passed", "failed"].includes(status);
    let isOpen = true;

    const notice = Object.assign(document.createElement("p"), { className: "progress", lang: "en" });
    notice.setAttribute("role", "status");
    main.after(notice);
    const showDone = () => (notice.textContent = "✓ Lesson completed");

    /** @param {Record<string, string>} [values] */
    function save(values) {
      if (!isOpen || !isRecorded) return false;
      const progress = {
        "cmi.core.lesson_location": String(Math.max(0, blocks.findIndex(isOnScreen))),
        "cmi.core.session_time": duration(performance.now() - opened),
        // An LMS may start a new attempt, and forget the place, unless the last one was suspended.
        "cmi.core.exit": isDone ? "" : "suspend",
      };
      for (const [name, value] of Object.entries(progress)) call("LMSSetValue", name, value);
      const accepted = Object.entries(values ?? {}).every((field) => call("LMSSetValue", ...field) === "true");
      return call("LMSCommit", "") === "true" && accepted;
    }

    function complete() {
      if (isDone || !isRecorded) return;
      // `save` reads this, and must not suspend the attempt.
      isDone = true;
      // Sent at once, since browsers may drop a request that is made as a page closes.
      isDone = save({ "cmi.core.lesson_status": "completed" });
      if (isDone) showDone();
      else notice.textContent = "Your progress could not be saved. Check your connection, and scroll here again.";
    }

    if (isDone) {
      showDone();
    } else {
      const place = Number(call("LMSGetValue", "cmi.core.lesson_location"));
      if (place > 0) blocks[place]?.scrollIntoView();
      save({ "cmi.core.lesson_status": "incomplete" });
    }
    new IntersectionObserver((seen) => seen.some((entry) => entry.isIntersecting) && complete()).observe(notice);
    // A phone may close a hidden tab without another event.
    document.addEventListener("visibilitychange", () => document.hidden && save());
    addEventListener("pagehide", (event) => {
      save();
      if (event.persisted || !isOpen) return;
      isOpen = false;
      call("LMSFinish", "");
    });
  }

  /**
   * Some systems answer with booleans where the standard has strings.
   * @param {string} method
   * @param {...string} values
   */
  function call(method, ...values) {
    return String(attempt(() => api?.[method](...values)) ?? "");
  }

  /**
   * @param {any} frame
   * @returns {Api | undefined}
   */
  function findApi(frame) {
    if (!frame) return undefined;
    if (attempt(() => frame.API.LMSInitialize)) return frame.API;
    return frame.parent === frame ? undefined : findApi(frame.parent);
  }

  /**
   * A frame of another origin throws when it is read, and a failing LMS must not take the lesson with it.
   * @param {() => any} action
   */
  function attempt(action) {
    try {
      return action();
    } catch {
      return undefined;
    }
  }

  /** @param {Element} block */
  function isOnScreen(block) {
    return block.getBoundingClientRect().bottom > 1;
  }

  /**
   * As SCORM writes a time: hours, of at most four digits, then minutes and seconds.
   * @param {number} milliseconds
   */
  function duration(milliseconds) {
    const seconds = Math.round(milliseconds / 1000);
    const parts = [Math.min(seconds / 3600, 9999), (seconds / 60) % 60, seconds % 60];
    return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
  }
})();
