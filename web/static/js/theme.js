// Loaded before the page is drawn, so that it never flashes in the other theme.
{
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const chosen = localStorage.getItem("theme");
  if (chosen) root.dataset.theme = chosen;

  addEventListener("DOMContentLoaded", () => {
    const toggle = document.getElementById("theme");
    const isDark = () => (root.dataset.theme ?? system) === "dark";
    toggle?.setAttribute("aria-pressed", String(isDark()));
    toggle?.addEventListener("click", () => {
      root.dataset.theme = isDark() ? "light" : "dark";
      localStorage.setItem("theme", root.dataset.theme);
      toggle.setAttribute("aria-pressed", String(isDark()));
    });
  });
}
