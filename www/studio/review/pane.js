// The pane beside the preview, which shows either the marks or the terms.
import { byId, fieldById } from "../ui/dom.js";

/** @param {"marks" | "terms"} name */
export function showPane(name) {
  fieldById(`inspect-${name}`).checked = true;
  byId("marks-pane").hidden = name !== "marks";
  byId("terms-pane").hidden = name !== "terms";
}
