// Each size and colour is a page of its own. The quantity that the buyer has typed goes along to it.
{
  const quantity = document.querySelector("[name=qty]");
  const carried = sessionStorage.getItem("qty");
  sessionStorage.removeItem("qty");
  if (quantity && carried) quantity.value = Math.min(carried, quantity.max);
  document.getElementById("options").addEventListener("click", (event) => {
    if (quantity && event.target.closest("a")) sessionStorage.setItem("qty", quantity.value);
  });
}
