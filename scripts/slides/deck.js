for (const controls of document.querySelectorAll(".controls-of-slider")) {
  const about = JSON.parse(controls.querySelector("script").textContent);
  const picture = controls.closest(".slide").querySelector("img");
  const inputs = [...controls.querySelectorAll("input")];
  const show = () => {
    const frame = [about.stem, ...inputs.map((input) => input.value)].join("-");
    inputs.forEach((input, k) => {
      const stop = String(about.controls[k].stops[input.value]).replace(/^-/, "−");
      input.parentNode.querySelector("output").textContent = stop;
      input.setAttribute("aria-valuetext", stop);
    });
    controls.querySelector("[role=status]").textContent = about.problems[frame] ?? "";
    picture.style.visibility = frame in about.frames ? "" : "hidden";
    if (frame in about.frames) picture.src = about.frames[frame];
  };
  controls.addEventListener("input", show);
  // A slider that kept the focus would take the keys that a presenter's clicker sends.
  controls.addEventListener("pointerup", () => setTimeout(() => document.activeElement.blur()));
  show();
}

Reveal.initialize({
  width: 1280,
  height: 720,
  margin: 0,
  maxScale: 4,
  center: false,
  controls: false,
  hash: true,
  slideNumber: "c",
  transition: "none",
  pdfSeparateFragments: false,
  pdfMaxPagesPerSlide: 1,
  plugins: [RevealNotes],
});
