import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { sentence } from "../model/words.js";
import { IconButton } from "./Button.js";
import { Icon } from "./Icon.js";

interface Props {
  readonly title: string;
  readonly onClose: () => void;
  /** The label of the button that submits the form, and what it does. */
  readonly submit?: readonly [label: string, action: (fields: Record<string, string>) => void];
  /** Each new one is scrolled into view. */
  readonly fault?: { readonly message: string };
  readonly children: ComponentChildren;
}

/** A modal form, open for as long as it is rendered. */
export function Dialog({ title, onClose, submit, fault, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing hands the focus back.
    return (): void => element?.close();
  }, []);
  useLayoutEffect(() => {
    if (fault) dialog.current?.scrollTo(0, 0);
  }, [fault]);
  return (
    <dialog class="card" ref={dialog} aria-label={title} onCancel={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          submit?.[1](fieldsOf(event.currentTarget));
        }}
      >
        <h2>{title}</h2>
        {fault && (
          <p class="fault" role="alert">
            <Icon name="alert" />
            <span>{sentence(fault.message)}</span>
          </p>
        )}
        {children}
        {submit && (
          <button type="submit" class="button primary">
            {submit[0]}
          </button>
        )}
        <IconButton icon="close" label="Close" onClick={onClose} />
      </form>
    </dialog>
  );
}

/** The values of a form's named fields. */
export function fieldsOf(form: HTMLFormElement | null): Record<string, string> {
  return Object.fromEntries(new FormData(form ?? undefined)) as Record<string, string>;
}
