// A tap changes what is on the screen, so the second tap of a pair would hit something else.
const PAUSE = 500; // milliseconds: the slowest double click that systems usually accept

/** Make a part of the page ignore taps from `close()` until a moment after `release()`. */
export function guard(element) {
  let isWaiting = false;
  let timer;
  const swallow = (event) => {
    if (element.ariaDisabled !== "true") return;
    event.stopPropagation();
    event.preventDefault();
  };
  element.addEventListener("click", swallow, { capture: true });
  return {
    close() {
      clearTimeout(timer);
      element.ariaDisabled = isWaiting = true;
    },
    release() {
      if (isWaiting) timer = setTimeout(() => (element.ariaDisabled = false), PAUSE);
      isWaiting = false;
    },
  };
}
