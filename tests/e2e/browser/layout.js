// What is wrong with the page as it is laid out now. See layout.py.
([root, needed]) => {
  const SMALLEST = 12;
  const SLACK = 1;
  const CONTROLS = "button, a[href], input, select, textarea, summary";
  const faults = [];
  const top = document.querySelector("dialog[open], :popover-open") ?? document.querySelector(root);
  const called = (node) =>
    node.id
      ? `#${node.id}`
      : `<${node.localName}> "${(node.ariaLabel ?? node.textContent).trim().slice(0, 40)}"`;
  const lineage = (node) => (node ? [node, ...lineage(node.parentElement)] : []);

  /** Not what is there for screen readers alone. */
  const isShown = (node) =>
    node.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    lineage(node).every((each) => getComputedStyle(each).clipPath !== "inset(50%)");

  const shared = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = (box) => box.right - box.left > SLACK && box.bottom - box.top > SLACK;
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };

  /** Those round a node whose overflow is one of `kinds`, as far up as it is laid out within. */
  function frames(node, kinds) {
    const all = lineage(node);
    const floating = all.findIndex((each) => getComputedStyle(each).position === "fixed");
    return all.slice(0, floating < 0 ? -2 : floating + 1).filter((each) => {
      const { overflowY, display } = getComputedStyle(each);
      return kinds.includes(overflowY) && display !== "contents";
    });
  }
  const CLIPS = ["hidden", "clip"];
  const SCROLLS = ["auto", "scroll"];
  const inView = (node) =>
    frames(node.parentElement, [...CLIPS, ...SCROLLS])
      .map((each) => each.getBoundingClientRect())
      .reduce(shared, shared(node.getBoundingClientRect(), screen));
  const fitsAcross = (box, frame) =>
    box.left >= frame.left - SLACK && box.right <= frame.right + SLACK;
  const fitsDown = (box, frame, slack = SLACK) =>
    box.top >= frame.top - slack && box.bottom <= frame.bottom + slack;

  const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode.parentElement;
    if (!texts.currentNode.data.trim() || node.closest("svg") || !isShown(node)) continue;
    const size = parseFloat(getComputedStyle(node).fontSize);
    if (size < SMALLEST) faults.push(`${called(node)} is ${size} px`);
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    const box = range.getBoundingClientRect();
    const scroller = frames(node, SCROLLS)[0];
    const holders = [...frames(node, CLIPS), node.closest("button")].filter(
      (each) => each && !each.contains(scroller),
    );
    // A font's box is taller than its letters.
    const fits = (frame) => fitsAcross(box, frame) && fitsDown(box, frame, size / 3);
    if (!holders.every((each) => fits(each.getBoundingClientRect()))) {
      faults.push(`${called(node)} is cut short, or spills out`);
    }
  }

  const controls = [...top.querySelectorAll(CONTROLS)].filter(isShown);
  const seen = controls.map(inView);
  controls.forEach((node, n) => {
    const box = node.getBoundingClientRect();
    if (!frames(node, SCROLLS).length && !fitsAcross(box, screen)) {
      faults.push(`${called(node)} is off the side`);
    }
    controls.slice(0, n).forEach((other, m) => {
      // A bar that sticks is meant to have the rest scroll under it.
      const sticks = (each) => lineage(each).some((up) => getComputedStyle(up).position === "sticky");
      if (hasArea(shared(seen[n], seen[m])) && sticks(node) === sticks(other)) {
        faults.push(`${called(node)} is over ${called(other)}`);
      }
    });
  });

  if (top.matches("dialog") && !fitsDown(top.getBoundingClientRect(), screen)) {
    faults.push(`${called(top)} runs off the screen`);
  }
  for (const selector of needed) {
    const nodes = [...document.querySelectorAll(selector)].filter(isShown);
    if (!nodes.length) faults.push(`${selector} is not shown`);
    for (const node of nodes) {
      const [box, view] = [node.getBoundingClientRect(), inView(node)];
      if (!hasArea(view) || !fitsAcross(box, view) || !fitsDown(box, view)) {
        faults.push(`${called(node)} is not all in view`);
      }
    }
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("The page scrolls sideways");
  return [...new Set(faults)];
};
