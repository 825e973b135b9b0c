// On a small screen the list of a page's headings closes once one has been chosen.

const sections = document.getElementById("sections");

sections?.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLAnchorElement) sections.togglePopover(false);
});
