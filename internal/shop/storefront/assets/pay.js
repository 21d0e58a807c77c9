// Opens Toss's payment window for the order that the button describes. The window ends by a redirect, since phones
// support nothing else. A test checks this file against the SDK's own types.

/** @typedef {import("@tosspayments/tosspayments-sdk").TossPaymentsSDK} SDK */

const button = /** @type {HTMLButtonElement} */ (document.getElementById("pay"));
const setback = /** @type {HTMLElement} */ (document.getElementById("setback"));
const given = /** @type {Record<string, string>} */ (button.dataset);
const usesWidgets = given.clientKey.includes("_gck_");

/** @param {string} text */
function say(text) {
  setback.textContent = text;
  setback.hidden = !text;
  if (text) setback.scrollIntoView({block: "nearest"});
}

/** @returns {Promise<() => Promise<void>>} the call that opens the window */
async function prepare() {
  /** @type {(clientKey: string) => SDK} */
  const TossPayments = Reflect.get(window, "TossPayments");
  const toss = TossPayments(given.clientKey);
  const {customerKey, orderId, orderName} = given;
  const amount = {currency: /** @type {const} */ ("KRW"), value: Number(given.amount)};
  const successUrl = new URL("confirm", location.href).href;
  const failUrl = new URL("pay", location.href).href;
  if (!usesWidgets) {
    const payment = toss.payment({customerKey});
    return () => payment.requestPayment({method: "CARD", amount, orderId, orderName, successUrl, failUrl});
  }
  const widgets = toss.widgets({customerKey});
  await widgets.setAmount(amount);
  await Promise.all([
    widgets.renderPaymentMethods({selector: "#methods"}),
    widgets.renderAgreement({selector: "#agreement"}),
  ]);
  return () => widgets.requestPayment({orderId, orderName, successUrl, failUrl});
}

/** @param {() => Promise<void>} openWindow */
async function pay(openWindow) {
  button.disabled = true;
  say("");
  try {
    await openWindow();
  } catch (error) {
    // The SDK's own message says what to mend, such as a box that is not ticked.
    const {code, message} = /** @type {{code?: string, message?: string}} */ (error ?? {});
    const closed = code === "USER_CANCEL" || code === "PAY_PROCESS_CANCELED";
    say(closed ? given.closed : given.failed + (message ? ` (${message})` : ""));
  }
  button.disabled = false;
  button.focus({preventScroll: true});
}

// A page that the browser kept may be that of an order which has been paid since.
addEventListener("pageshow", (event) => event.persisted && location.reload());

// Checkout asks for the window at once. The request is dropped, or going back would open the window again.
const opensAtOnce = location.hash === "#open" && !usesWidgets;
history.replaceState(null, "", location.pathname);

prepare().then((openWindow) => {
  button.addEventListener("click", () => pay(openWindow));
  button.disabled = false;
  if (opensAtOnce) pay(openWindow);
}, () => say(given.unavailable));

export {};
