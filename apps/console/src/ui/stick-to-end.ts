import { type UIEvent, useCallback, useRef } from 'react';

const NEAR_PX = 48;

/** For a scrolling element with one child: it stays at its end as that grows, unless the reader has scrolled up. */
export function useStickToEnd() {
  const isStuck = useRef(true);
  const lastTop = useRef(0);
  const ref = useCallback((element: HTMLElement | null) => {
    if (!element?.firstElementChild) return;
    const observer = new ResizeObserver(() => {
      if (isStuck.current) element.scrollTop = element.scrollHeight;
    });
    for (const watched of [element, element.firstElementChild]) observer.observe(watched);
    return () => observer.disconnect();
  }, []);
  function onScroll({ currentTarget: { scrollTop, scrollHeight, clientHeight } }: UIEvent) {
    if (scrollHeight - scrollTop - clientHeight < NEAR_PX) isStuck.current = true;
    else if (scrollTop < lastTop.current) isStuck.current = false;
    lastTop.current = scrollTop;
  }
  return { ref, onScroll, stick: () => void (isStuck.current = true) };
}
