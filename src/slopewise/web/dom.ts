/** An element with properties and children. Text always stays text. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function all<Found extends Element = HTMLElement>(selector: string, within: ParentNode = document) {
  return [...within.querySelectorAll<Found>(selector)];
}

/** An element that the build is known to have written. */
export function find<Found extends Element = HTMLElement>(selector: string, within: ParentNode = document) {
  return within.querySelector<Found>(selector)!;
}

export function button(text: string, onclick: () => void) {
  return make("button", { type: "button", onclick }, text);
}
