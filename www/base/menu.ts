import { html, type TemplateResult } from "lit";

/** A button in the toolbar that opens a panel below it. Choosing an `.entry` closes the panel. */
export function menu(label: string, content: unknown, opened?: () => void): TemplateResult {
  const id = `menu-${label.toLowerCase()}`;
  const toggled = ({ newState, target }: ToggleEvent): void => {
    if (newState !== "open") return;
    const panel = target as HTMLElement;
    const { bottom, right } = panel.previousElementSibling!.getBoundingClientRect();
    panel.style.setProperty("--top", `${bottom + 6}px`);
    panel.style.setProperty("--right", `${document.documentElement.clientWidth - right}px`);
    opened?.();
  };
  const chosen = ({ target, currentTarget }: Event): void => {
    if (!(target as Element).closest(".entry")) return;
    const panel = currentTarget as HTMLElement;
    panel.hidePopover();
    (panel.previousElementSibling as HTMLElement).focus();
  };
  return html`<button class="quiet opens" popovertarget=${id}>${label}</button>
    <div class="menu" id=${id} popover @beforetoggle=${toggled} @click=${chosen}>${content}</div>`;
}
