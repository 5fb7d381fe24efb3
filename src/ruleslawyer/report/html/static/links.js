// Opens whatever a link leads to, marks the part of the page that is being read, and unfolds the page for printing.
{
  const named = (hash) => {
    try {
      return document.getElementById(decodeURIComponent(hash.slice(1)));
    } catch {
      return null;
    }
  };

  const reveal = (target) => {
    if (!target) return;
    if (target.closest("[hidden]")) document.querySelector(".filters").reset();
    for (let fold = target.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
    // The first finding of a root cause makes sense only under its question.
    (target.matches(".finding:first-of-type") ? target.parentElement : target).scrollIntoView();
    (target.querySelector(":scope > summary") ?? target).focus({ preventScroll: true });
  };

  const visit = (target) => "#" + encodeURIComponent(target.id).replace(/%(2F|2B|3A)/g, decodeURIComponent);

  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href^='#']");
    const target = link && named(link.getAttribute("href"));
    if (!target || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (!target.matches("details, .group")) return;
    event.preventDefault();
    // Opening the target moves all that is below it, so Back needs a place to return to, not a distance.
    const origin = link.closest("main [id]");
    if (origin && origin !== target) history.replaceState(null, "", visit(origin));
    if (named(location.hash) !== target) history.pushState(null, "", visit(target));
    reveal(target);
  });
  // After the browser's own scrolling, which knows nothing of folds.
  const follow = () => requestAnimationFrame(() => reveal(named(location.hash)));
  addEventListener("hashchange", follow);
  addEventListener("load", () => document.fonts.ready.then(follow));

  const markPlace = () => {
    const links = [...document.querySelectorAll("nav a")];
    const here = links.findLast((link) => named(link.hash).getBoundingClientRect().top < innerHeight / 3) ?? links[0];
    for (const link of links) link.ariaCurrent = link === here ? "location" : null;
  };
  addEventListener("scroll", markPlace, { passive: true });
  new ResizeObserver(markPlace).observe(document.body);

  const unfolded = [];
  addEventListener("beforeprint", () => {
    unfolded.push(...document.querySelectorAll(":is(.cause, .finding, .sheet, .rulings):not([open])"));
    for (const fold of unfolded) fold.open = true;
  });
  addEventListener("afterprint", () => {
    for (const fold of unfolded.splice(0)) fold.open = false;
  });
}
