import { element } from "./dom.js";

/** @import {ObjectRef} from "./api.js" */

/**
 * @param {number} amount
 * @param {string} noun one that takes a plain "s"
 */
export function count(amount, noun) {
  return `${number(amount)} ${noun}${amount === 1 ? "" : "s"}`;
}

/** @param {number} amount */
export function number(amount) {
  return amount.toLocaleString("en");
}

/**
 * As kubectl prints ages, in at most two units.
 * @param {number} milliseconds
 */
export function duration(milliseconds) {
  const seconds = Math.max(0, Math.floor(milliseconds / 1000));
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const days = Math.floor(hours / 24);
  if (minutes === 0) return `${seconds}s`;
  if (hours === 0) return `${minutes}m`;
  if (days === 0) return minutes % 60 ? `${hours}h ${minutes % 60}m` : `${hours}h`;
  return days < 7 && hours % 24 ? `${days}d ${hours % 24}h` : `${days}d`;
}

/** @param {string} time RFC 3339 */
export function utc(time) {
  return time.replace("T", " ").replace(/(\.\d+)?Z$/, " UTC");
}

/**
 * An element that showAges() fills, so that passing time alone redraws nothing.
 * @param {string} since RFC 3339
 */
export function age(since) {
  return element("time", { class: "age", datetime: since, title: utc(since) });
}

/** @param {number} now by the exporter's clock, which for a dump is not the reader's */
export function showAges(now) {
  for (const node of document.querySelectorAll("time.age")) {
    const text = duration(now - Date.parse(node.getAttribute("datetime") ?? ""));
    if (node.textContent !== text) node.textContent = text;
  }
}

/**
 * `namespace/name`, or the bare name of a cluster-scoped object or a Namespace.
 * @param {ObjectRef} object
 */
function objectPath({ group, kind, namespace, name }) {
  return !namespace || (group === "" && kind === "Namespace") ? name : `${namespace}/${name}`;
}

/**
 * In the form of a finding's `root`.
 * @param {ObjectRef} object
 */
export function objectRoot(object) {
  return `${object.kind}/${objectPath(object)}`;
}

/** @param {string} root `Kind/namespace/name` or `Kind/name` */
export function identity(root) {
  const [kind = "", ...path] = root.split("/");
  return element(
    "span",
    { class: "identity" },
    element("span", { class: "kind" }, kind),
    " ",
    element("bdi", { class: "name" }, path.join("/")),
  );
}
