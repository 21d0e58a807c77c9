// A mail's link keeps its token in the fragment, which reaches no server and no log. This moves it into the form.
"use strict";

function takeToken() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (!token) return;
  const label = document.getElementById("link-token");
  label.querySelector("input").value = token;
  label.hidden = true;
  history.replaceState(null, "", location.pathname + location.search);
}

takeToken();
addEventListener("hashchange", takeToken);
