// A choice made by touch or mouse applies at once. The keyboard keeps the button, since its arrows choose as they pass.
{
  const form = document.getElementById("refine");
  let byPointer = false;
  form.addEventListener("pointerdown", () => (byPointer = true));
  form.addEventListener("keydown", () => (byPointer = false));
  form.addEventListener("change", (event) => byPointer && event.target.type !== "search" && form.requestSubmit());
}
