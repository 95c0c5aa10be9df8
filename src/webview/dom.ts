type Child = Node | string | false | undefined;

/** The page's one way to make an element. A string becomes a text node, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string | number | boolean | undefined> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) made.setAttribute(name, String(value));
  }
  for (const child of children) if (child) made.append(child);
  return made;
}

export function button(
  attributes: Parameters<typeof element>[1],
  onClick: () => void,
  ...children: Child[]
): HTMLButtonElement {
  const made = element('button', { type: 'button', ...attributes }, ...children);
  made.addEventListener('click', (event) => {
    event.stopPropagation();
    onClick();
  });
  return made;
}

/** Like `replaceChildren`, but a child that stays is not moved, which would take its focus. */
export function setChildren(parent: HTMLElement, ...children: (Node | false | undefined)[]): void {
  const wanted = children.filter((child) => child instanceof Node);
  for (const child of [...parent.childNodes]) if (!wanted.includes(child)) child.remove();
  let next: Node | null = parent.firstChild;
  for (const child of wanted) {
    if (child === next) next = next.nextSibling;
    else parent.insertBefore(child, next);
  }
}

/** A click on it acts where the caret is. */
export function leavingFocus<Made extends HTMLElement>(made: Made): Made {
  made.addEventListener('mousedown', (event) => event.preventDefault());
  return made;
}

/** Leaves an unchanged text alone, so that a screen reader does not repeat it. */
export function setText(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}
