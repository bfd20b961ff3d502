// The chance of a win through a game.

import { h, percent, svg } from "../dom.js";

/**
 * @param {Mark} mark
 * @param {Reviewed} review
 */
export function markLabel({ frame, missed_win, drop }, review) {
  const turn = review.frames[frame].turn;
  const when = review.game === "pokemon" ? `turn ${turn}` : `round ${turn + 1}`;
  const what = missed_win ? "missed a sure win" : `fell ${Math.round(drop * 100)} points`;
  return `${what} in ${when}`;
}

/**
 * Both lines are the chance of `seat`: the filled one as it judged, and the thin one as its rival
 * did, who saw other cards.
 * @param {Reviewed} review
 * @param {{ opinions: Opinion[], marks: Mark[] }} judged
 * @param {number} seat
 * @param {(frame: number) => void} go
 */
export function graph(review, { opinions, marks }, seat, go) {
  const last = Math.max(review.frames.length - 1, 1);
  /** @param {number} frame */
  const height = (frame) => {
    const { chance } = opinions[frame];
    return review.frames[frame].asked?.seat === seat ? chance : 1 - chance;
  };
  /** @param {number} judge */
  const line = (judge) => {
    const own = [...opinions.keys()].filter((frame) => review.frames[frame].asked?.seat === judge);
    const points = own.map((frame) => [frame / last, 1 - height(frame)]);
    if (review.points && own.length && opinions.length === last) {
      points.push([1, 1 - review.points[seat]]);
    }
    return points;
  };
  const own = line(seat);
  const area = [[own[0]?.[0] ?? 0, 1], ...own, [own.at(-1)?.[0] ?? 0, 1]];
  const picture = svg(
    "svg",
    { viewBox: "0 0 1 1", preserveAspectRatio: "none", role: "img", "aria-label": "Win chance" },
    svg("polygon", { points: area.join(" ") }),
    svg("polyline", { class: "grid", points: "0,0.5 1,0.5" }),
    svg("polyline", { class: "far", points: line(1 - seat).join(" ") }),
    svg("polyline", { class: "near", points: own.join(" ") }),
  );
  const pins = marks.map((mark) => {
    const label = `${review.names[mark.seat]} ${markLabel(mark, review)}`;
    const traits = {
      type: "button",
      class: `pin ${mark.seat === seat ? "near" : "far"} ${mark.missed_win ? "missed" : ""}`,
      title: label,
      "aria-label": label,
      "--x": `${(mark.frame / last) * 100}%`,
      "--y": percent(height(mark.frame)),
      onclick: () => go(mark.frame),
    };
    return h("button", traits, mark.missed_win ? "!" : "▼");
  });
  picture.addEventListener("click", (event) => {
    const { left, width } = picture.getBoundingClientRect();
    if (event instanceof MouseEvent) go(Math.round(((event.clientX - left) / width) * last));
  });
  return [picture, pins];
}
